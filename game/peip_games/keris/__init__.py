"""Kêr-Is: keep a city below the sea alive for twelve tides."""
