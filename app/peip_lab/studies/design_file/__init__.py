"""A study's YAML file: the one to start from, and reading one that has been edited."""
