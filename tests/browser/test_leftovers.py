"""What belongs to one view, or to one part of a run, is not on show in another."""

import pytest
from driver import button, enter, field, idle, open_more, open_view, show, without_python
from playwright.sync_api import expect

MAZE = "#v=1&rows=4&cols=5&seed=1"


@pytest.mark.parametrize("before", ["Print", "another maze"])
def test_back_closes_a_dialog(page, before):
    show(page, MAZE)
    if before == "Print":
        open_view(page, "Print")
        page.wait_for_url("**view=print*")
        open_view(page, "Make")
        page.wait_for_url(lambda url: "view=" not in url)
    else:
        show(page, MAZE + "1")
    idle(page)
    button(page, "Export").click()
    expect(button(page, "Download")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(
    ("keys", "presses"), [("", ["Edit", "Done"]), ("&view=learn", ["Predict", "Code"])]
)
def test_an_error_goes_when_the_user_turns_to_something_else(page, keys, presses):
    show(page, MAZE + keys)
    for name in presses:
        open_more(page)
        enter(page, "Start at", "50,abc")
        expect(page.locator(".notice.problem")).to_be_visible()
        button(page, name).first.click()
        expect(page.locator(".notice.problem")).to_have_count(0)
        idle(page)


def test_the_sets_of_keys_come_with_the_search_into_room_kept_for_them(page):
    show(page, f"{MAZE}&locks=1&view=learn&step=3")
    expect(page.locator(".phase")).to_have_text("carving", ignore_case=True)
    copies = page.locator(".copies")
    expect(copies).to_be_attached()
    expect(copies).to_be_hidden()
    room = copies.evaluate("row => row.offsetHeight")
    page.keyboard.press("f")
    expect(copies).to_be_visible()
    assert copies.evaluate("row => row.offsetHeight") == room


@pytest.mark.parametrize("view", ["explore", "learn"])
def test_with_no_maze_yet_there_is_nothing_to_play_or_clear(visit, faults, view):
    page = without_python(visit, faults, f"#v=1&seed=7&view={view}")
    expect(field(page, "Timeline")).to_be_disabled()
    expect(page.locator(".transport .primary")).to_be_disabled()
    expect(button(page, "One step back")).to_be_disabled()
    expect(button(page, "Clear")).to_be_disabled()
