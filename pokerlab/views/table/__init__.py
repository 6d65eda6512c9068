"""A deal in progress as a picture."""
