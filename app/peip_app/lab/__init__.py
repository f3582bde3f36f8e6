"""The Lab tab, and the widgets that show a report."""
