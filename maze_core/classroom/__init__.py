"""For teaching: look inside a running algorithm, compare algorithms, and check a student's own."""
