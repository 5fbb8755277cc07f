"""Random clicks, keys, view changes and Back presses. Each action gives a line for a log."""

from contextlib import suppress

from playwright.sync_api import Error

KEYS = [*"abcdefnhuqzws?", "Space", "Escape", "Enter", "Tab", "Control+z"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
TYPED = ["1", "2", "3", "7", "12", "0", "", "-4", "2,3", "<b>é"]
# My work's buttons for whole files, and its Rename and Delete.
SPARED = ".work-bar button, .my-work li .row > :is(:first-child, :last-child)"
PICK = """([share, within, spared]) => {
  const all = (document.querySelector("dialog") ?? document).querySelectorAll(
    `button, select, summary, canvas, textarea, .cm-content, label:has([type=radio]),
    input:not([type=file], [type=radio], [type=color])`);
  const usable = [...all].filter((e) =>
    !e.disabled && !e.readOnly && e.checkVisibility() && e.closest(within) && !e.matches(spared));
  const picked = usable[Math.floor(share * usable.length)];
  picked?.scrollIntoView({ block: "nearest" });
  return picked ?? null;
}"""
DESCRIBE = """each => ({
  kind: each.isContentEditable ? "textarea" : each.type,
  place: each.closest("main") && !each.closest("dialog") ? "view" : "frame",
  name: (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).slice(0, 40),
  values: [...each.options ?? []].filter((one) => !one.disabled).map((one) => one.value),
  box: each.getBoundingClientRect().toJSON(),
})"""
# To a tab, a section of Learn or My work. There are none while presenting.
GO = """(share) => {
  const ways = document.querySelectorAll(
    "header :is(nav, .sections) button, header .actions > :first-child");
  const place = Math.floor(share * ways.length);
  ways[place]?.click();
  return place + 1;
}"""
BACK = """() => navigation.canGoBack && new Promise((go) => {
  addEventListener("popstate", () => go(), { once: true });
  history.back();
})"""


def use_a_control(page, random, within="body"):
    control = page.evaluate_handle(PICK, [random.random(), within, SPARED]).as_element()
    if not control:
        return press(page, "Escape")
    found = control.evaluate(DESCRIBE)
    if found["kind"] == "select-one":
        what = random.choice(found["values"])
        with suppress(Error):  # a page that runs freely may have taken the control away meanwhile
            control.select_option(what, force=True)
    elif found["kind"] in ("text", "number", "textarea"):
        what = random.choice(TYPED)
        control.focus()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(what)
        page.keyboard.press("Tab")
    else:
        box, what = found["box"], "click"
        page.mouse.move(
            *(box[a] + random.random() * box[b] for a, b in (("x", "width"), ("y", "height")))
        )
        page.mouse.down()
        if random.random() < 0.3:
            what = "drag"
            page.mouse.move(random.randrange(1440), random.randrange(900))
        page.mouse.up()
    control.dispose()
    return f"{found['place']}'s {found['name']!r}: {what!r}"


def press(page, key):
    # A list's own answer to keys depends on the time between them.
    page.evaluate("document.activeElement.closest('select')?.blur()")
    page.keyboard.press(key)
    return f"press {key}"


def go_elsewhere(page, random):
    luck = random.random()
    if luck < 0.4:
        page.evaluate(BACK)
        return "Back"
    page.keyboard.press("Escape")
    return f"view {page.evaluate(GO, random.random())}"


def act(page, random, may_edit=lambda: True):
    """`may_edit` is asked before any action that could change the document on show."""
    luck = random.random()
    if luck < 0.15:
        return go_elsewhere(page, random)
    if not may_edit():
        if luck < 0.5:
            return go_elsewhere(page, random)
        return use_a_control(page, random, "header, dialog:has(.gallery)")
    if luck < 0.35 and not page.locator(".my-work").count():  # where keys could reach Delete
        return press(page, random.choice(KEYS))
    return use_a_control(page, random)


def let_loose(page, random, actions):
    page.evaluate("window.print = () => {}")
    for _ in range(actions):
        act(page, random)
