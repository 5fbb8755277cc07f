"""Mazes as files and links."""
