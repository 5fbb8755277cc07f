"""How soon a link from Share shows its maze, which is before Python has started."""

from pathlib import Path

from .hosting import new_profile

RECORDED = Path(__file__).parents[1] / "fixtures/v1/keys/preview.txt"
LINES = {"Make": 1, "Play": 2}  # of that file
WATCH = """
  new MutationObserver(() => {
    window.painted ??= { at: performance.now(), ...document.body.dataset };
  }).observe(document, { subtree: true, attributeFilter: ["data-maze"] });
"""


def previewed_link(browser, server, view):
    """Milliseconds until 1,500 hexagons are painted, on a first visit."""
    fingerprint, _, link = RECORDED.read_text("utf-8").splitlines()[LINES[view]].split()
    with new_profile(browser) as profile:
        page = profile.new_page()
        page.add_init_script(WATCH)
        page.goto(server.url + link)
        painted = page.wait_for_function("() => window.painted", polling=100).json_value()
    assert (painted["maze"], painted["engine"]) == (fingerprint, "loading")
    return painted["at"]
