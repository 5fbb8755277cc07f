def generate(grid, random):
    """Carve depth-first. What if you pick another active cell?"""
    start = random.choice(grid.cells)
    active = [start]
    in_maze = {start}
    while active:
        cell = active[-1]
        fresh = [n for n in grid.neighbors(cell) if n not in in_maze]
        if fresh:
            neighbor = random.choice(fresh)
            grid.carve(cell, neighbor)
            in_maze.add(neighbor)
            active.append(neighbor)
        else:
            active.remove(cell)
