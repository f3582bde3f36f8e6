"""The store: one SQLite file of matches, with the keys by which they may be compared."""
