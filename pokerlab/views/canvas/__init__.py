"""Shapes and card art, and turning them into SVG, PNG or PDF."""
