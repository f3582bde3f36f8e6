"""Studies with people: their design, their records, and what is made of those. No screen."""
