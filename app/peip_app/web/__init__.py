"""A game as a static site, which runs the arena's own Python under Pyodide."""
