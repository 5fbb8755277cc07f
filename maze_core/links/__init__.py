"""What must open for good: links, the maze file and a book's keys."""
