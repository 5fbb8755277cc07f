from heapq import heappop, heappush


def solve(maze, start, goal):
    heap = [(0, [start])]  # each route with its cost
    done = set()
    while heap:
        cost, route = heappop(heap)
        cell = route[-1]
        if cell == goal:
            return route
        if cell not in done:
            done.add(cell)
            for neighbor in maze.neighbors(cell):
                # Your turn: not every move costs 1.
                heappush(heap, (cost + 1, [*route, neighbor]))
    return None
