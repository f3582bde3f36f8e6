"""What `peip new-agent` copies for Kêr-Is."""
