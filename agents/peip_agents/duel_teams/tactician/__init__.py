"""The tactician in a team. docs/tactician.md explains what it adds."""
