"""A report is one plain value, which is then printed, drawn, or written as files."""
