"""The view of Kêr-Is. It needs only msgspec, so the window and the browser run the same code."""
