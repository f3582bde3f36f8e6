"""The built-in games. Each has public `rules` and a `host` that only the referee calls."""
