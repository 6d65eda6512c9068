"""The fast path: many deals at once, for games whose deal is fixed in advance."""
