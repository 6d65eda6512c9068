"""The family tree and its panel."""
