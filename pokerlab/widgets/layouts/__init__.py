"""Layouts and their atlas."""
