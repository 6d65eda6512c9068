"""What if, and the stepper's live odds."""
