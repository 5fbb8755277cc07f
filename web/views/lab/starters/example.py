def solve(maze, start, goal):
    """Depth-first search. It finds a route, but is it the shortest?"""
    stack = [start]
    came_from = {start: None}
    while stack:
        cell = stack.pop()
        if cell == goal:
            print("Found it after seeing", len(came_from), "cells")
            return path_to(goal, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                stack.append(neighbor)
    return None


def path_to(cell, came_from):
    path = []
    while cell is not None:
        path.append(cell)
        cell = came_from[cell]
    return path[::-1]
