"""Pure functions from values to pictures: SVG, PNG and matplotlib figures."""
