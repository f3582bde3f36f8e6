"""The Qt shell. It knows games only through their contracts and views."""
