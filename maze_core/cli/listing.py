"""List the shapes, generators and solvers."""

import json
from argparse import ArgumentParser, Namespace

from ..making.catalogue import catalogue
from .common import add_json

NAME = "list"
PROMISES = ("perfect", "connected", "complete", "shortest", "cheapest")


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(arguments: Namespace) -> int:
    listed = catalogue()
    if arguments.json:
        print(json.dumps(listed))
        return 0
    print("Shapes:", ", ".join(listed["shapes"]))
    print("Kinds: ", ", ".join(listed["kinds"]))
    print("Masks: ", ", ".join(listed["masks"]))
    for kind in ("generators", "solvers"):
        print(f"\n{kind.title()}:")
        for entry in listed[kind]:
            shapes = "all shapes" if len(entry["shapes"]) > 1 else entry["shapes"][0]
            kinds = " ".join(entry["kinds"]) or "flat only"
            notes = [promise for promise in PROMISES if entry.get(promise)]
            notes += ["tile map"] * (entry.get("unit") == "tiles")
            notes += [
                f"--{name} {'|'.join(values)}" for name, values in entry.get("options", {}).items()
            ]
            print(f"  {entry['id']:26}{shapes:12}{kinds:26}{', '.join(notes)}".rstrip())
    return 0
