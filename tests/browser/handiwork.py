"""Make each kind of document as a person would, note what was made, and find it again.

The notes come from the seed and from the core, and never from the page's store.
"""

from io import BytesIO
from itertools import pairwise

from agreement import calm_down, unfold
from driver import COLOURS, PASTE, Aimed, button, drop, field, open_more
from my_work import card, png
from oracle import network
from PIL import Image
from playwright.sync_api import expect
from test_class_table import BFS
from test_trace import MAZE, SIZE, drawing, encoded, on_screen

from maze_core import loads, solve

ON_SHOW = """() => [location.hash, ...[...document.querySelectorAll(
  "input, select, textarea, .cm-content, .grades, .trace-controls .about")].map(
    (each) => each.selectedOptions?.[0]?.text ?? each.value ?? each.textContent)].join()"""


class Work:
    """Only its `views` may change it, and `mark` is in the page while one of them shows it."""

    views, mark = (), None

    def __init__(self, random):
        self.random, self.number = random, random.randrange(1000, 10_000)

    def is_on_show(self, page):
        return self.mark in page.evaluate(ON_SHOW)

    def put_away(self, tab):
        tab.go(f"#v=1&rows=6&cols=7&seed={self.number}&view={self.views[0]}")

    def begin(self, tab, link):
        calm_down(tab)
        tab.go(link)
        unfold(tab)

    def find(self, tab):
        """Other documents may have its name, such as a maze that was made from its game."""
        page, seen = tab.page, []
        while True:
            calm_down(tab)
            tab.click(button(page.locator("header"), "My work"))
            alike = card(page, self.name).filter(has=page.locator(".hint", has_text=self.kind))
            assert len(seen) < alike.count(), f"{self.name} was {self.made}, and is {seen}"
            tab.click(alike.nth(len(seen)).locator(".opener"))
            unfold(tab)
            seen.append(self.read(tab))
            if seen[-1] == self.made:
                return


class Maze(Work):
    kind, name, mark = "Maze", "Squares, 4 × 13", "cols=13&"
    views = ("explore", "learn", "race", "lab")

    def make(self, tab):
        page = tab.page
        self.begin(tab, "#v=1&rows=4&cols=13")
        if button(page, "Edit").count():
            tab.click(button(page, "Edit"))
        tab.click(button(page, "Blank grid"))
        picture = Aimed(page, loads(page.url), waits=False)
        cells = self.random.sample(range(14, 24), 3)
        for cell in cells:
            page.mouse.click(*picture.on_screen(cell, (0.45, 0)))
        tab.rest("draw three walls")
        self.made = [[cell, cell + 1] for cell in sorted(cells)]

    def read(self, tab):
        maze = loads(tab.page.url)
        expect(tab.page.locator("body")).to_have_attribute("data-maze", maze.fingerprint)
        pairs = {(c, n) for c in maze.grid.cells for n in maze.grid.neighbors(c) if c < n}
        return sorted(map(list, pairs - set(network(maze).edges)))


class Book(Work):
    kind, name, views, mark = "Book", "Gift", ("print",), "Gift"
    colours = ([255, 0, 0], [0, 255, 0], [0, 0, 255])

    def make(self, tab):
        page, colour = tab.page, self.random.choice(self.colours)
        link = f"#v=1&rows=5&cols=5&seed={self.number}&view=print"
        self.begin(tab, link)
        tab.fill(field(page, "Title"), self.name)
        tab.fill(field(page, "Mazes"), "2")
        open_more(page)
        tab.click(button(page, "Add your pictures"))
        file = {"name": "pet.png", "mimeType": "image/png", "buffer": png(tuple(colour))}
        page.locator(".own-pair input[type=file]").first.set_input_files(file)
        tab.rest("choose a picture")
        tab.fill(field(page, "Caption"), f"Pet {self.number}")
        self.made = [loads(link).fingerprint, "2", f"Pet {self.number}", colour]

    def read(self, tab):
        page = tab.page
        open_more(page)
        picture = Image.open(BytesIO(page.locator(".own-picture").screenshot())).convert("RGB")
        middle = picture.getpixel((picture.width // 2, picture.height // 2))
        colour = [255 * round(part / 255) for part in middle]
        texts = (field(page, label).input_value() for label in ("Mazes", "Caption"))
        return [loads(page.url).fingerprint, *texts, colour]


class Picture(Work):
    kind, name, views, mark = "Picture", "puzzle.png", ("trace",), "puzzle.png"
    places = tuple([120 + 60 * cell, 120 + 60 * cell] for cell in range(1, 6))  # cells' centres

    def make(self, tab):
        page, data = tab.page, encoded(drawing())
        self.begin(tab, "#v=1&view=trace")
        drop(page, data, self.name)
        tab.rest("choose a picture")
        start = self.random.choice(self.places)
        page.mouse.click(*on_screen(page, start))
        tab.rest("place the start")
        self.made = [f"{self.name}, {SIZE[0]} × {SIZE[1]}", start]

    def put_away(self, tab):
        drop(tab.page, encoded(drawing("red")), "other.png")
        tab.rest("choose another picture")

    def read(self, tab):
        page = tab.page
        shot = Image.open(BytesIO(page.screenshot())).convert("RGB")

        def has_start(place):
            x, y = on_screen(page, place)
            return COLOURS["start"] in (shot.getpixel((x + right, y)) for right in range(-9, 9))

        about = page.locator(".trace-controls .about").inner_text().splitlines()[0]
        return [about, *filter(has_start, self.places)]


class Scan(Work):
    """A picture whose maze was corrected."""

    kind, name, views, mark = "Picture", "scan.png", ("trace",), "scan.png"

    def make(self, tab):
        page = tab.page
        self.begin(tab, "#v=1&view=trace")
        drop(page, encoded(drawing()), self.name)
        tab.rest("drop a picture")
        tab.click(button(page, "Play or print it"))
        path, steps = solve(MAZE).path, self.random.randrange(1, 9)
        page.mouse.click(*Aimed(page, MAZE, waits=False).on_screen(path[steps]))
        tab.rest("place the start")
        self.made = f"Path length {len(path) - 1 - steps}"

    put_away = Picture.put_away

    def read(self, tab):
        tab.click(button(tab.page, "Play or print it"))
        return tab.page.locator(".finding").inner_text().split(". ")[1]


class File(Work):
    kind, name, views, mark = "File", "homework.csv", ("trace",), "homework.csv"
    table = "\n".join(["0,0,0,0,0,0,0"] * 3 + ["1,1,1,1,1,1,0"])

    def make(self, tab):
        page = tab.page
        self.begin(tab, "#v=1&view=trace")
        drop(page, self.table.encode(), self.name)
        tab.rest("drop a file")
        picture, col = Aimed(page, loads(self.table), waits=False), self.random.randrange(1, 6)
        page.mouse.click(*picture.on_screen(col))
        tab.rest("place the start")
        tab.click(button(page, "Wall"))
        page.mouse.click(*picture.on_screen(13))
        page.mouse.click(*picture.on_screen(19))
        tab.rest("wall the goal in")
        self.made = [f"0,{col}", "No route exists"]

    put_away = Picture.put_away

    def read(self, tab):
        verdict = tab.page.locator(".finding").inner_text()
        return [field(tab.page, "Start at").input_value(), verdict.split(". ")[1]]


class Text(Work):
    kind, name, views, mark = "File", "Pasted text", ("trace",), "Week"

    def make(self, tab):
        page, text = tab.page, f"Week {self.number}\n1 1 0\n0 1 0\n0 1 1"
        self.begin(tab, "#v=1&view=trace")
        page.evaluate(PASTE, text)
        tab.rest("paste a text")
        tab.click(button(page, "Read 0 as wall"))
        self.made = [text, "Path length 4"]

    put_away = Picture.put_away

    def read(self, tab):
        verdict = "".join(tab.page.locator(".finding").all_inner_texts())
        return [field(tab.page, "The maze as text").input_value(), *verdict.split(". ")[1:2]]


class LabWork(Work):
    views = ("lab",)

    def choose(self, tab, exercise):
        self.begin(tab, "#v=1&rows=4&cols=4&view=lab")
        tab.press("Escape")
        if button(tab.page, "Back to my code").count():
            tab.click(button(tab.page, "Back to my code"))
        field(tab.page, "Exercise").select_option(exercise)
        tab.rest(f"choose {exercise}")

    def put_away(self, tab):
        self.choose(tab, "example")


class Task(LabWork):
    kind, name, mark = "Task", "Homework", "Homework"

    def make(self, tab):
        page = tab.page
        self.made = [self.name, f"Week {self.number}\n<b>迷宫</b>", f"# {self.number}"]
        self.choose(tab, "example")
        tab.click(button(page, "Write a task"))
        for control, text in zip(self.fields(page), self.made, strict=True):
            control.fill(text)  # and the last is left in hand
        tab.rest("write a task")

    def fields(self, page):
        return field(page, "Title"), field(page, "What to do"), page.get_by_label("Starter code")

    def read(self, tab):
        return [control.input_value() for control in self.fields(tab.page)]


class Draft(LabWork):
    kind, name, mark = "Code", "3. Mind the cost: Dijkstra", "my answer"

    def make(self, tab):
        self.made = f"# my answer, {self.number}"
        self.choose(tab, "dijkstra")
        tab.page.locator(".cm-content").focus()
        tab.page.keyboard.press("ControlOrMeta+a")
        tab.page.keyboard.insert_text(self.made)
        tab.rest("write code")

    def read(self, tab):
        return tab.page.locator(".cm-content").text_content()


class Class(LabWork):
    kind, name, mark = "Class", "1. Finish breadth-first search (files: 2)", "pupil"

    def make(self, tab):
        answers = {f"pupil{self.number}.py": BFS, "pupil李.py": "def solve(*_): return None"}
        self.made = [list(row) for row in zip(answers, ["Passed", "Wrong"], strict=True)]
        self.choose(tab, "bfs")
        tab.click(button(tab.page, "Grade a class"))
        tab.page.locator("dialog input[type=file]").first.set_input_files(
            [{"name": n, "mimeType": "", "buffer": text.encode()} for n, text in answers.items()]
        )
        tab.rest("hand in two files")

    def put_away(self, tab):
        tab.press("Escape")

    def read(self, tab):
        return sorted(
            tab.page.locator(".grades tbody tr").evaluate_all(
                "all => all.map((row) => ['th > :last-child', '.grade']"
                ".map((part) => row.querySelector(part).textContent))"
            )
        )


def walk(tab, maze, moves=None):
    arrows = {1: "Right", -1: "Left", maze.cols: "Down", -maze.cols: "Up"}
    route = list(pairwise(solve(maze).path))[:moves]
    tab.page.locator("canvas").focus()
    tab.press(*(f"Arrow{arrows[onward - cell]}" for cell, onward in route))


class Game(Work):
    kind, name, views, mark = "Game", "Squares, 1 × 29", ("play",), "cols=29&"

    def make(self, tab):
        link, moves = "#v=1&rows=1&cols=29&view=play", self.random.randrange(2, 20)
        self.begin(tab, link)
        walk(tab, loads(link), moves)
        self.made = [loads(link).fingerprint, str(moves)]

    def read(self, tab):
        moves = tab.page.locator(".outcome").text_content().rpartition("Moves ")[2]
        return [tab.page.locator("body").get_attribute("data-maze"), moves]


class Results(Work):
    kind, name, made = "Results", "Stars and bests", "Level 3, 3 of 3 stars"

    def make(self, tab):
        self.begin(tab, "#v=1&level=3&view=play")
        walk(tab, loads("#v=1&level=3"))

    def read(self, tab):
        return tab.page.locator("button[aria-label^='Level 3,']").get_attribute("aria-label")


KINDS = [Maze, Book, Picture, Scan, File, Text, Task, Draft, Class, Game, Results]
