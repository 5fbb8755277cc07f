"""Apply resource limits, Landlock and seccomp to this process, before a submission runs."""

import ctypes
import os
import resource
import signal
from typing import TypedDict

from landlock import FSAccess, Ruleset, landlock_abi_version
from landlock.plumbing import get_prctl

from .usage import MOST_IN_A_FILE, MOST_OPEN_FILES

PR_SET_PDEATHSIG, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, INSTRUCTION_BYTES = 1, 22, 2, 8


class Confinement(TypedDict):
    parent: int
    readable: list[str]
    runnable: list[str]  # and readable
    listable: list[str]
    writable: str
    filter: str  # in hexadecimal


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def has_landlock() -> bool:
    """Any version will do, since the filter covers what the first could not."""
    ctypes.set_errno(0)  # the library takes an error left by an earlier call for its own
    try:
        return bool(landlock_abi_version() > 0)
    except (OSError, ValueError):  # the second if it cannot read the kernel's version either
        return False


def restrict(confinement: Confinement) -> None:
    """It applies only to this thread and those that it starts, so there must be no other yet."""
    prctl = get_prctl()
    prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != confinement["parent"]:
        os._exit(1)  # the parent has already ended
    lower_limit(resource.RLIMIT_FSIZE, MOST_IN_A_FILE)
    lower_limit(resource.RLIMIT_NOFILE, MOST_OPEN_FILES)
    lower_limit(resource.RLIMIT_CORE, 0)

    files = Ruleset()
    for path in confinement["readable"]:
        listing = FSAccess.READ_DIR if os.path.isdir(path) else FSAccess(0)  # noqa: PTH112
        files.allow(path, rules=FSAccess.READ_FILE | listing)
    running = FSAccess.READ_FILE | FSAccess.READ_DIR | FSAccess.EXECUTE
    files.allow(*confinement["runnable"], rules=running)
    files.allow(*confinement["listable"], rules=FSAccess.READ_DIR)
    files.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    # Running a file that it cannot read would hide a process's totals from `usage.py`.
    files.allow(confinement["writable"], rules=files.restrict_rules & ~FSAccess.EXECUTE)
    files.apply()

    instructions = bytes.fromhex(confinement["filter"])
    program = _Program(len(instructions) // INSTRUCTION_BYTES, instructions)
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program), 0, 0)


def lower_limit(kind: int, most: int) -> None:
    present = resource.getrlimit(kind)[0]
    limit = most if present == resource.RLIM_INFINITY else min(present, most)
    resource.setrlimit(kind, (limit, limit))
