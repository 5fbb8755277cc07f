"""Links, maze files and browser storage as version 1 wrote them."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures" / "v1"
# Each line is a fingerprint, the fewest moves to an exit, and the link.
LINKS = [line.split() for line in (FIXTURES / "links.txt").read_text("utf-8").splitlines()]
