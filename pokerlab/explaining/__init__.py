"""What a layout or a showdown means, for pictures and the quiz to show."""
