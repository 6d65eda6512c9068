"""Any game's odds, by replaying what is known through the interpreter."""
