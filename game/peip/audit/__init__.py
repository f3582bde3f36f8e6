"""The twin-world audit: does anything that a seat should not know change what it receives?"""
