"""What is not about mazes: errors, limits, checks, chance, events and file access."""
