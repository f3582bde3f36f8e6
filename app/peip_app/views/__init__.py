"""A view for each game, a plain one for any other, and the painter of their scenes."""
