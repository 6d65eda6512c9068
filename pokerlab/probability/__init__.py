"""Odds, counts, outs and simulation."""
