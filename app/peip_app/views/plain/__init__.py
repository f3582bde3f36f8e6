"""The view of a game that has none of its own: its observation as text, its actions as buttons."""
