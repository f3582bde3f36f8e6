"""The command line, the window and the views of the games."""
