"""The node:test files in web/tests."""

import re

import pytest
from node import WEB, node


@pytest.mark.parametrize("name", sorted(file.name for file in WEB.glob("tests/*.test.js")))
def test_script(name):
    assert re.search(r"\bpass [1-9]", node("tests/run.js", f"tests/{name}"))
