"""Pictures in the Solve view, judged by the true walls of the mazes that it is shown."""

import re
from io import BytesIO
from math import dist

import pytest
from driver import COLOURS, PHONE, button, drop, field, from_header, holding, idle, show
from my_work import another_tab, card, expect_names
from my_work import saved as saved_work
from not_mazes import specks
from photographs import Photograph
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from maze_core import generate, solve
from maze_core.render.strokes import flattened

LINK = "#v=1&view=trace"
LISTEN = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        if (request.job === "trace") this.addEventListener("message", ({ data: { message } }) => {
            if (message?.route) window.traced = { ...message, flood: null, walls: null };
        });
        post.call(this, request);
    };
}"""
MAZE = generate(7, 9, seed=4)
CELL, MARGIN = 60, 90
SIZE = 9 * CELL + 2 * MARGIN, 7 * CELL + 2 * MARGIN


def at(point):
    return tuple(MARGIN + CELL * value for value in point)


WAY = [at(MAZE.grid.layout.center(cell)) for cell in solve(MAZE).path]
(_X, _Y), (_TO_X, _TO_Y) = WAY[5:7]
_MIDDLE, _HALF = ((_X + _TO_X) / 2, (_Y + _TO_Y) / 2), ((_TO_Y - _Y) / 2, (_TO_X - _X) / 2)
BAR = [(_MIDDLE[0] + side * _HALF[0], _MIDDLE[1] + side * _HALF[1]) for side in (-1, 1)]


def drawing(bar=None, has_doors=True):
    """MAZE, perhaps with a bar of some colour across its only way."""
    picture = Image.new("RGB", SIZE, "white")
    pen, openings = ImageDraw.Draw(picture), MAZE.openings()
    if bar:
        pen.line(BAR, bar, 5)
    for cell in MAZE.grid.cells:
        for port, side in MAZE.grid.layout.sides(cell):
            if not openings[cell] >> port & 1:
                pen.line([*map(at, flattened(side))], "black", 5)
    if not has_doors:
        pen.rectangle([at((-0.04, -0.04)), at((9.04, 7.04))], None, "black", 5)
    return picture


def encoded(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def traced(page):
    idle(page)
    return page.evaluate("traced")


def give(page, picture):
    drop(page, encoded(picture), "maze.png")
    return traced(page)


def on_screen(page, place, size=SIZE):
    """While the whole picture is in view."""
    box = page.locator("canvas").bounding_box()
    scale = min((box["width"] - 28) / size[0], (box["height"] - 28) / size[1])
    return (
        box["x"] + box["width"] / 2 + (place[0] - size[0] / 2) * scale,
        box["y"] + box["height"] / 2 + (place[1] - size[1] / 2) * scale,
    )


def drag(page, start, end):
    page.mouse.move(*on_screen(page, start))
    page.mouse.down()
    page.mouse.move(*on_screen(page, end), steps=4)
    page.mouse.up()


def colour_at(page, x, y):
    idle(page)
    pixel = {"x": int(x), "y": int(y), "width": 1, "height": 1}
    return Image.open(BytesIO(page.screenshot(scale="css", clip=pixel))).getpixel((0, 0))[:3]


def saved(page):
    with page.expect_download() as download:
        button(page, "Save").click()
    return Image.open(download.value.path())


def says(page, words):
    expect(page.locator(".finding")).to_contain_text(words)


@pytest.fixture
def page(page):
    page.evaluate(LISTEN)
    show(page, LINK)
    return page


def test_a_photograph_is_solved_between_two_taps_and_outlasts_a_change_of_view(page):
    photo = Photograph(1)
    drop(page, photo.data)
    for tool, place in (("Start", photo.start), ("Goal", photo.goal)):
        idle(page)
        button(page, tool).click()
        page.mouse.click(*on_screen(page, place, photo.size))
    assert photo.is_true(traced(page)["route"])
    button(page, "Make").click()
    button(page.get_by_role("navigation"), "Solve").click()
    assert saved(page).size == photo.size


@pytest.mark.parametrize("scale", [1, 8], ids=["small", "larger than a canvas"])
def test_a_turned_picture_is_saved_upright_at_full_size_with_the_true_route(page, scale):
    page.evaluate("""() => {
        const real = HTMLCanvasElement.prototype.getContext;
        window.largest = 0;
        HTMLCanvasElement.prototype.getContext = function (...given) {
            largest = Math.max(largest, this.width * this.height);
            return real.apply(this, given);
        };
    }""")
    upright = drawing().resize([side * scale for side in SIZE], Image.NEAREST)
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was on its side
    drop(page, encoded(upright.transpose(Image.ROTATE_90), "JPEG", exif=exif))
    idle(page)
    picture = saved(page)
    assert picture.size == upright.size
    assert page.evaluate("largest") <= 4096 * 4096

    def has_route(cell):
        x, y = (int(value * scale) for value in at(MAZE.grid.layout.center(cell)))
        reach = scale * CELL // 3
        near = picture.crop((x - reach, y - reach, x + reach, y + reach)).convert("RGB")
        colours = near.getcolors(near.width * near.height)
        return any(dist(colour, COLOURS["path"]) < 60 for _, colour in colours)

    assert set(filter(has_route, MAZE.grid.cells)) == set(solve(MAZE).path)


def test_with_no_guess_it_asks_for_the_ends_which_can_be_dragged_and_swapped(page):
    give(page, drawing(has_doors=False))
    says(page, "No start or goal was found. If this is a maze, tap the start, then the goal")
    page.mouse.click(*on_screen(page, WAY[0]))
    says(page, "Now tap the goal")
    page.mouse.click(*on_screen(page, WAY[-1]))
    says(page, "Here is the route")
    drag(page, WAY[0], WAY[3])
    assert dist(traced(page)["route"][0], WAY[3]) < 5
    drag(page, WAY[3], WAY[-1])
    route = traced(page)["route"]
    assert max(dist(route[0], WAY[-1]), dist(route[-1], WAY[3])) < 5


def test_what_is_unlike_a_maze_is_called_so(page):
    drop(page, encoded(specks()), "specks.png")
    says(page, "This does not look like a maze. If it is one, tap the start")


def test_after_a_guess_two_taps_set_the_start_and_then_the_goal(page):
    give(page, drawing())
    says(page, "The ends are guesses")
    page.mouse.click(*on_screen(page, WAY[2]))
    expect(button(page, "Goal")).to_have_attribute("aria-pressed", "true")
    says(page, re.compile("tap the goal"))
    page.mouse.click(*on_screen(page, WAY[7]))
    route = traced(page)["route"]
    assert max(dist(route[0], WAY[2]), dist(route[-1], WAY[7])) < 5
    expect(page.locator(".finding")).to_have_text("Here is the route.")


def test_with_no_route_it_shows_how_far_it_got_and_the_brush_mends_that(page):
    give(page, drawing(bar="black"))
    for tool, place in (("Start", WAY[0]), ("Goal", WAY[-1])):
        button(page, tool).click()
        page.mouse.click(*on_screen(page, place))
    says(page, "Could not find a way")
    expect(button(page, "Save")).to_be_disabled()
    before, beyond = (colour_at(page, *on_screen(page, WAY[step])) for step in (5, 6))
    assert (before == COLOURS["paper"], beyond == COLOURS["paper"]) == (False, True)
    field(page, "Show the walls").check()
    button(page, "Rub out").click()
    page.mouse.click(*on_screen(page, _MIDDLE))
    says(page, "Here is the route")
    button(page, "Undo").click()
    says(page, "Could not find a way")

    give(page, drawing())
    button(page, "Add wall").click()
    drag(page, *BAR)
    says(page, "Could not find a way")
    give(page, drawing())
    says(page, "Here is the route")
    from_header(page, "My work").click()
    page.locator(".my-work .opener").nth(1).click()
    says(page, "Could not find a way")
    field(page, "Show the walls").uncheck()


def test_a_doubtful_gap_is_named_and_the_slider_settles_it(page):
    [doubt] = give(page, drawing(bar="#909090"))["doubts"]
    assert dist(doubt, _MIDDLE) < 10
    says(page, "may be wrong")
    page.get_by_role("button", name=re.compile("^Gap 1: ")).click()
    box = page.locator("canvas").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert dist(colour_at(page, middle[0] - 44, middle[1]), (255, 176, 0)) < 60  # the ring
    page.keyboard.press("w")
    field(page, "Sensitivity").fill("1")
    says(page, "Could not find a way")
    page.keyboard.press("w")


def test_the_keyboard_moves_an_end_and_crops(page):
    both = Image.new("RGB", (2 * SIZE[0], SIZE[1]), "white")
    both.paste(drawing())
    both.paste(drawing().reduce(2), (SIZE[0] + 40, SIZE[1] // 2))
    guess = give(page, both)
    for key in ("g", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    moved = traced(page)
    assert (moved["start"], moved["goal"][1]) == (guess["start"], guess["goal"][1])
    assert moved["goal"][0] < guess["goal"][0] < SIZE[0]
    for key in ("c", "Enter", *["ArrowRight", "ArrowDown"] * 50, "Enter"):
        page.keyboard.press(key)
    assert min(x for x, _ in traced(page)["route"]) > SIZE[0]
    button(page, "Use the whole picture").click()
    assert max(x for x, _ in traced(page)["route"]) < SIZE[0]


def test_a_bad_picture_is_refused_and_the_last_one_stays(page):
    give(page, drawing())
    for data, words in {
        encoded(drawing())[:20]: "read",
        encoded(drawing())[:1500]: "damaged",
        encoded(Image.new("1", (8001, 8001))): "64,000,000",
    }.items():
        drop(page, data, "bad.png")
        expect(page.get_by_role("alert")).to_contain_text(words)
        button(page.get_by_role("alert"), "Dismiss").click()
    assert saved(page).size == SIZE
    give(page, Image.new("RGB", (300, 200), "white"))
    expect(page.get_by_role("alert")).to_contain_text("No maze was found")


def test_a_pasted_picture_shows_at_once_and_survives_cancel_and_a_new_worker(page):
    with holding(page, "trace"):
        page.evaluate(
            """bytes => {
                const clipboardData = new DataTransfer();
                const type = "image/png";
                clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type }));
                dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }""",
            list(encoded(drawing())),
        )
        expect(page.get_by_text("a.png")).to_be_visible()
        button(page, "Cancel").click()
        says(page, "Stopped")
        assert max(colour_at(page, *on_screen(page, at((4.5, 7))))) < 60
    with page.expect_worker():
        page.workers[0].evaluate("postMessage({ crashed: 'for a test' })")
    button(page, "Retry").click()
    says(page, "Here is the route")


def test_each_picture_is_a_document_which_outlasts_a_reload_and_a_sample_is_none(visit):
    page = visit(LINK)
    button(page, "Try a sample").click()
    about = page.locator(".trace .about")
    expect(about).to_contain_text("sample-")
    other = another_tab(page)
    expect(other.get_by_text("Nothing yet")).to_be_visible()
    page.reload()
    expect(about).to_contain_text("sample-")
    idle(page)
    field(page, "Show the walls").check()
    expect_names(other)
    field(page, "Sensitivity").fill("0.6")
    expect(other.locator(".my-work li")).to_contain_text("sample-")

    page.evaluate(LISTEN)
    give(page, drawing())
    button(page, "Crop").click()
    drag(page, (20, 20), (SIZE[0] - 20, SIZE[1] - 20))
    button(page, "Start").click()
    page.mouse.click(*on_screen(page, WAY[2]))
    idle(page)
    button(page, "Add wall").click()
    drag(page, *BAR)
    says(page, "Could not find a way")
    kept = saved_work(other)
    assert len(kept) == 2
    [ours] = (each for each in kept.values() if each["content"]["file"]["name"] == "maze.png")
    assert ours["files"] == {"picture": encoded(drawing())}
    assert all(ours["content"]["settings"][key] for key in ("crop", "start", "strokes"))

    # The other tab makes a newer picture, and this one still returns to its own.
    button(other, "Solve").click()
    drop(other, encoded(drawing("red")), "newer.png")
    expect(other.get_by_text("newer.png")).to_be_visible()
    page.reload()
    says(page, "Could not find a way")
    expect(about).to_contain_text("maze.png")
    from_header(other, "My work").click()
    assert saved_work(other)[ours["id"]] == ours

    card(other, "maze.png").get_by_role("button").first.click()
    button(other, "Crop").click()
    button(other, "Use the whole picture").click()
    button(page, "Crop").click()
    expect(button(page, "Use the whole picture")).to_be_disabled()
    from_header(other, "My work").click()
    button(card(other, "maze.png"), "Delete").click()
    expect(button(page, "Try a sample")).to_be_visible()
    button(other, "Undo").click()
    says(page, "Could not find a way")


def test_on_a_phone_a_finger_drags_under_a_magnifier_and_two_pinch(visit):
    page = visit(LINK, **PHONE)
    page.evaluate(LISTEN)
    start = give(page, drawing())["start"]
    session = page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [{"x": x, "y": y} for x, y in places]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    x, y = on_screen(page, WAY[-3])
    cross = x + 9, y - 96
    touch("Start", on_screen(page, start))
    touch("Move", (x, y))
    assert dist(colour_at(page, *cross), COLOURS["wall"]) < 30
    touch("End")
    assert dist(traced(page)["start"], WAY[-3]) < 5

    page.evaluate("traced = null")
    touch("Start", (x, y))
    touch("Start", (x, y), (x - 60, y))
    touch("Move", (x + 30, y), (x - 150, y))
    touch("End")
    assert traced(page) is None  # the finger on the start did not move it
    assert dist(colour_at(page, x + 30, y - 8), COLOURS["start"]) < 30
    assert page.evaluate("document.querySelector('nav').scrollWidth") <= 360
