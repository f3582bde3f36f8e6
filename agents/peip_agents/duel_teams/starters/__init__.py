"""What `peip new-agent` writes."""
