"""What a seat may see and do, and the files that say so."""
