"""Any question about cards: read into a tree, then counted, listed or simulated."""
