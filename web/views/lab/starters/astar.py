from heapq import heappop, heappush


def solve(maze, start, goal):
    heap = [(0, start)]
    cost_so_far = {start: 0}
    routes = {start: [start]}
    while heap:
        _, cell = heappop(heap)
        if cell == goal:
            return routes[goal]
        for neighbor in maze.neighbors(cell):
            g = cost_so_far[cell] + maze.cost(cell, neighbor)
            if g < cost_so_far.get(neighbor, float("inf")):
                cost_so_far[neighbor] = g
                routes[neighbor] = [*routes[cell], neighbor]
                # Your turn: order the heap by g + h.
                heappush(heap, (g, neighbor))
    return None
