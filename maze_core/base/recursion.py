"""Recursion of any depth: a function yields its sub-call, and is sent back the result."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

from .events import Event

T = TypeVar("T")
Call: TypeAlias = Generator["Event | Call[T]", Any, T]


def recurse(first: Call[T]) -> Generator[Event, None, T]:
    """Run a recursive algorithm on a call stack of our own, passing its events on."""
    calls = [first]
    result: Any = None
    while calls:
        try:
            step = calls[-1].send(result)
        except StopIteration as returned:
            calls.pop()
            result = returned.value
            continue
        result = None
        if isinstance(step, tuple):
            yield step
        else:
            calls.append(step)
    outcome: T = result
    return outcome
