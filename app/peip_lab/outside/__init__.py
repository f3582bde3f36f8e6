"""What the lab knows of an outside game without starting it: its name, its setup and its origin."""
