"""Exact counts of hands, without listing them."""
