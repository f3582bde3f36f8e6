"""The view of Kêr-Is.

`table.py` and what it imports are plain Python that lists marks to draw, so that the window and the
browser run the same code. `view.py` paints those marks with pygame, and `web/keris/` with a canvas.
"""
