"""Matches in real time, for the window or any other screen."""
