"""The exercises, in a file for each lesson."""
