"""For an audience: agents against each other, the blind test, and the demo."""
