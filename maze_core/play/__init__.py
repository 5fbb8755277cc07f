"""The rules of the game. Time is in whole milliseconds, and nothing here reads a clock."""
