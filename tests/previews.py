"""Links as Share ends them, made by the bridge and the page's own script."""

import json

from jobs import ask
from node import node

from maze_core import dumps, loads


def packed_for(link):
    return ask("build", keys=ask("open", link=link, trust=False)["keys"], is_carved=False)[
        "preview"
    ]


def read_back(*links):
    """For each, the link with its preview, and what the page would paint for that."""
    given = json.dumps([[link, packed_for(link)] for link in links])
    return json.loads(node("tests/run.js", "tests/previews.js", given=given))


def shared(query, settings=""):
    return read_back(dumps(loads(f"#v=1&{query}"), "link").strip() + settings)[0]["link"]
