"""The system calls that a hand-in may make, as a seccomp filter. All others fail.

Landlock decides which files open. This covers the rest: sockets, other processes, and the calls
that change a file without opening it.
"""

import errno
import fcntl
import mmap
import os
import termios
from tempfile import TemporaryFile

import pyseccomp as seccomp

# With the names that they have on 32-bit systems. libseccomp skips those that a system lacks.
ALLOWED = """
read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek _llseek
creat close close_range dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate ftruncate64
stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx access faccessat faccessat2
readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
brk munmap mremap mprotect mbind membarrier
futex futex_time64 set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
sigaltstack restart_syscall pause alarm setitimer getitimer exit exit_group
time times gettimeofday clock_gettime clock_gettime64 clock_getres clock_getres_time64
nanosleep clock_nanosleep clock_nanosleep_time64
poll ppoll select _newselect pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
sendto recvfrom getsockname
getpid getppid gettid getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32
getrusage getrlimit ugetrlimit getrandom uname sysinfo
"""
# To load a program, which Landlock must let run, and for what runtimes ask about themselves. A
# program can replace itself by another, under the same restrictions, but cannot start a second.
FOR_EXECUTABLES = """
execve arch_prctl set_thread_area getpgrp getgroups getresuid getresgid
"""
# Landlock cannot keep these to the hand-in's folder. They seem to succeed, so that shutil can copy.
IGNORED = "chmod fchmod fchmodat utime utimes utimensat utimensat_time64"
# Their callers do without them, given this answer. A filter cannot read the flags of clone3.
MISSING = {"clone3": errno.ENOSYS, "listxattr": errno.ENOTSUP, "llistxattr": errno.ENOTSUP}
CLONE_THREAD, CLONE_FILES, AF_UNIX, SOCK_STREAM, SOCKET_TYPE = 0x10000, 0x400, 1, 1, 0xF
MADV_HWPOISON = 100  # from here on, advice lets root damage pages that other processes share
# Not F_SETOWN and the like, which make the kernel signal another process.
FILE_CONTROLS = "DUPFD DUPFD_CLOEXEC GETFD SETFD GETFL SETFL GETLK SETLK SETLKW"


def filter_for(process: int, *, is_executable: bool = False, maps_files: bool = False) -> bytes:
    """`maps_files` is for Java, which maps its modules as shared memory.

    No file then opens for both reading and writing, so none can be written through a mapping.
    """
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: object) -> None:
        rules.add_rule(seccomp.ALLOW, name, *conditions)

    def equal(argument: int, value: int, mask: int | None = None) -> object:
        if mask is None:
            return seccomp.Arg(argument, seccomp.EQ, value)
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    for name in ALLOWED.split() + (FOR_EXECUTABLES.split() if is_executable else []):
        allow(name)
    for name, code in (dict.fromkeys(IGNORED.split(), 0) | MISSING).items():
        rules.add_rule(seccomp.ERRNO(code), name)
    # Before Linux 6.2, Landlock lets a file be emptied if it is not opened for writing.
    for name, flags in (("open", 1), ("openat", 2)):
        allow(name, equal(flags, 0, mask=os.O_TRUNC | (os.O_RDWR if maps_files else 0)))
        for mode in (os.O_WRONLY,) if maps_files else (os.O_WRONLY, os.O_RDWR):
            allow(name, equal(flags, mode, mask=os.O_WRONLY | os.O_RDWR))
    allow("madvise", seccomp.Arg(2, seccomp.LT, MADV_HWPOISON))
    allow("clone", equal(0, CLONE_THREAD | CLONE_FILES, mask=CLONE_THREAD | CLONE_FILES))
    allow("kill", equal(0, process))
    allow("tgkill", equal(0, process))
    allow("prlimit64", equal(0, 0), equal(2, 0))  # to read its own limits
    # asyncio needs a pair. Unlike a datagram socket, it can send only to its other end.
    allow("socketpair", equal(0, AF_UNIX), equal(1, SOCK_STREAM, mask=SOCKET_TYPE))
    for name in ("mmap", "mmap2"):  # shared memory would escape the limits on memory and files
        allow(name, equal(3, 0, mask=mmap.MAP_SHARED))
        if maps_files:
            allow(name, equal(3, 0, mask=mmap.MAP_ANONYMOUS))
    for control in FILE_CONTROLS.split():
        for name in ("fcntl", "fcntl64"):
            allow(name, equal(1, getattr(fcntl, f"F_{control}")))
    for request in (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow("ioctl", equal(1, request))
    with TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
