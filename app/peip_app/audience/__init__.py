"""The audience window, and text and figures at a size for a projector."""
