"""Everything that keeps and compares results, with no screen."""
