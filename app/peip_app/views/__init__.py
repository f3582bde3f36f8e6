"""One pygame view for each game. A view needs no window."""
