"""The docked panels. Each is a plain model, and a widget that shows it."""
