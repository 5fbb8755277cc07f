"""The ghost, the camera, and what is heard and felt in Play."""

from driver import PHONE, address_with, button, field
from playwright.sync_api import expect
from test_play import CORRIDOR, expect_moves, expect_play, player_share, start, walk

SENSES = """window.felt = {buzzes: 0, tones: 0, frames: 0};
navigator.vibrate = () => felt.buzzes++;
OscillatorNode.prototype.start = () => felt.tones++;
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(BaseAudioContext.prototype, 'state', {value: 'running'});
const ask = requestAnimationFrame;
window.requestAnimationFrame = then => (felt.frames++, ask(then))"""
PLAYER_AT = """async canvas => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const {data, width} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const found = [];
    for (let i = 0; i < data.length; i += 4)
        if (data[i] === 18 && data[i + 1] === 120 && data[i + 2] === 90) found.push(i / 4);
    const box = canvas.getBoundingClientRect();
    const middle = all => (Math.min(...all) + Math.max(...all)) / 2 * box.width / width;
    return [box.x + middle(found.map(i => i % width)), box.y + middle(found.map(i => i / width))];
}"""


def toucher(page):
    session = page.context.new_cdp_session(page)
    return lambda kind, *points: session.send(
        "Input.dispatchTouchEvent",
        {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]},
    )


def test_a_shared_win_is_raced_and_a_cut_one_still_plays(visit):
    page = visit(CORRIDOR)
    expect(page.locator(".aim")).to_contain_text("in 9 moves or fewer. A hint costs the third star")
    expect_play(page, "playing")
    page.keyboard.press("Shift+ArrowRight")
    button(page.locator(".ending"), "Share").click()
    expect(page.get_by_text("races your ghost")).to_be_visible()
    link = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    start(page, link)
    expect(page.locator(".legend")).to_contain_text("ghost")
    expect(page.locator(".aim")).to_contain_text("Your best: ★★★")
    walk(page, 1)
    expect(page.get_by_role("timer")).not_to_contain_text("0:00")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".race")).to_contain_text("The ghost was")
    field(page, "Fog").check()
    assert "ghost" not in address_with(page, "fog=1")

    start(page, link.partition("&preview=")[0][:-6])
    expect(page.get_by_role("alert")).to_contain_text("ghost is damaged or cut off")
    walk(page, 2)


def test_an_old_adventure_with_no_guard_offers_one(page):
    start(page, "#v=1&rows=10&cols=10&seed=1&view=play&game=adventure")
    expect(page.locator(".legend")).not_to_contain_text("guard")
    button(page, "Add guards").click()
    address_with(page, "guards=1")
    expect(page.locator(".legend")).to_contain_text("guard")


def test_a_drag_goes_only_as_far_as_the_finger_and_no_zoom_loses_the_player(visit):
    page = visit("#v=1&rows=1&cols=90&start=0,40&view=play", **PHONE)
    expect_play(page, "playing")
    touch, (x, y) = toucher(page), page.locator("canvas").evaluate(PLAYER_AT)
    touch("touchStart", (x, y))
    for wobble in range(6):
        touch("touchMove", (x + 30 + wobble, y))
        assert page.locator("canvas").evaluate(PLAYER_AT)[0] < x + 40
    touch("touchEnd")
    expect_moves(page, 1)

    touch("touchStart", (20, y - 90), (50, y - 90))
    for spread in (60, 100, 150):
        touch("touchMove", (20, y - 90), (20 + spread, y - 90))
    touch("touchEnd")
    assert player_share(page) > 0.7
    page.set_viewport_size({"width": 844, "height": 390})
    assert player_share(page) > 0.7
    assert page.locator("canvas").bounding_box()["height"] > 330


def test_a_bump_is_heard_and_felt_until_turned_off_and_then_all_is_still(visit):
    page = visit(CORRIDOR, script=SENSES, **PHONE)
    expect_play(page, "playing")
    page.keyboard.press("ArrowUp")
    page.wait_for_function("() => felt.buzzes === 1 && felt.tones > 0")
    button(page, "Options").tap()
    for name in ("Sound", "Vibration"):
        button(page, name).tap()
    page.reload()
    expect_play(page, "playing")
    button(page, "Options").tap()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    button(page, "Options").tap()
    page.keyboard.press("ArrowUp")
    walk(page, 1)
    expect(page.get_by_role("timer")).to_contain_text("0:02")
    felt = page.evaluate("felt")
    expect(page.get_by_role("timer")).not_to_contain_text("0:02")
    assert (felt["buzzes"], felt["tones"]) == (0, 0)
    assert page.evaluate("felt.frames") - felt["frames"] < 15  # for the clock's digits alone
