"""Notebook widgets around the views. They hold no poker logic."""
