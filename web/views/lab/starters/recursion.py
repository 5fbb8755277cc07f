def solve(maze, start, goal):
    visited = set()

    def explore(cell):
        """The route from this cell to the goal, or None."""
        visited.add(cell)
        if cell == goal:
            return [cell]
        for neighbor in maze.neighbors(cell):
            # Your turn: explore it, unless it has been visited.
            print(maze.position(neighbor))
        return None

    return explore(start)
