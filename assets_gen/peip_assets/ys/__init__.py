"""The art of Kêr-Is. It imports nothing here, because a browser reads `layout` with no pygame."""
