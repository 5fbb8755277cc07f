from collections import deque


def solve(maze, start, goal):
    routes = {start: [start]}  # the way to each cell found so far
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return routes[goal]
        for neighbor in maze.neighbors(cell):
            # Your turn: if it is new, note its route and queue it.
            print(maze.position(neighbor))
    return None
