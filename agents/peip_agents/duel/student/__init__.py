"""A small learned policy. Its teacher saw the truth; it never does. See docs/student.md."""
