"""A browser as a seat: a study's server, and invitations to a casual match."""

DEFAULT_PORT = 8420
MISSING_EXTRA = 'this needs the extra "online": pip install ".[online]"'
