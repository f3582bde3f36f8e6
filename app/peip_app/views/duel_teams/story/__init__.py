"""What partners told each other, and what each knew. Every sentence comes from the record."""
