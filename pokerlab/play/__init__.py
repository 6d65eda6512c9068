"""Games and matches to step through, undo, branch and save."""
