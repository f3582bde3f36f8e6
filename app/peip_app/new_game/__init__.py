"""What `peip new-game` writes: a game file, or a package with a game of one's own."""
