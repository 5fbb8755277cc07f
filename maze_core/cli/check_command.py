"""Check students' solvers or generators. This runs each file.

Each program runs in a confined process, on a copy of its own files, and is stopped at the time
limit. It is wrong if any answer is not valid. With a task, it must also meet what that requires.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from typing import Any

from .common import add_json, tell

NAME = "check"
VERDICTS = {"passed": "passed", "short": "FALLS SHORT", "wrong": "WRONG", "helper": "helper"}
LINES_SHOWN, LONGEST_LINE = 5, 200  # of what a wrong file printed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="PATH",
        nargs="+",
        help="a .py file or a notebook with solve or generate, or a folder or a ZIP of them",
    )
    parser.add_argument("--task", metavar="FILE", help="a task from the Lab: its file or its link")
    parser.add_argument(
        "--encoding", help="that of a task's file that is not Unicode, such as Big5"
    )
    parser.add_argument("--csv", metavar="FILE", help="also write the rows here")
    parser.add_argument(
        "--time-limit", metavar="SECONDS", default=10, help="for each file (default: 10)"
    )
    parser.add_argument(
        "--unconfined",
        action="store_true",
        help="run every file with your own rights, where this system cannot confine a process",
    )
    add_json(parser)


def run(arguments: Namespace) -> int:
    from ..api.grading import GradingJob  # late, so that no other command waits for it

    job = GradingJob(
        arguments.files,
        arguments.task,
        arguments.csv,
        arguments.time_limit,
        arguments.unconfined,
        arguments.encoding,
        names=("--time-limit", "--unconfined"),
    )
    tell(job.notes)
    for doubt in job.doubts:
        print(f"Warning: {doubt}", file=sys.stderr)
    verdicts, has_task = set(), job.task is not None
    with closing(job.rows()) as rows:
        for row in rows:
            verdicts.add(row["verdict"])
            print(json.dumps(row) if arguments.json else _report(row, has_task), flush=True)
    return 0 if verdicts <= {"passed", "helper"} else 1


def _report(row: dict[str, Any], has_task: bool) -> str:
    from ..classroom.gradebook import cause_of

    lines = [f"{_printable(row['file'])}: {_summary(row, has_task)}"]
    if row["problem"]:
        lines.append(cause_of(row))
    lines += [note["message"] for note in row["summary"][1:]]  # the cells expanded
    if has_task and row["mark"] is not None:
        lines.append(f"Mark for {_printable(row['student'])}: {row['mark']}%")
    if row["link"]:
        lines.append(f"A maze that shows it: {row['link']}")
    for line in row["output"].splitlines()[-LINES_SHOWN:]:
        lines.append("> " + _printable(line.expandtabs())[:LONGEST_LINE])
    return "\n  ".join(lines)


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _summary(row: dict[str, Any], has_task: bool) -> str:
    if has_task or not row["valid"]:
        return VERDICTS[row["verdict"]]
    qualities = ("shortest", "cheapest") if row["kind"] == "solve" else ("perfect",)
    return ", ".join(["valid", *(name for name in qualities if row[name])])
