"""Finding, measuring and ending the processes below this one."""

import ctypes
import errno
import os
import signal

MYPY = False
if MYPY:
    from typing import Dict, List

_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans():
    # type: () -> None
    """Inherit every orphan below, so that neither setsid nor a double fork escapes."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _read(path):
    # type: (str) -> bytes
    """Empty if the process has gone."""
    try:
        with open(path, "rb") as file:
            return file.read()
    except EnvironmentError:
        return b""


def descendants(root):
    # type: (int) -> List[int]
    children = {}  # type: Dict[int, List[int]]
    for name in os.listdir("/proc"):
        fields = name.isdigit() and _read("/proc/%s/stat" % name).rpartition(b")")[2].split()
        if fields:
            children.setdefault(int(fields[1]), []).append(int(name))
    found = children.pop(root, [])
    for pid in found:
        found.extend(children.pop(pid, []))
    return found


def kill(pids):
    # type: (List[int]) -> None
    for pid in pids:
        try:
            os.kill(pid, signal.SIGKILL)
        except OSError:
            pass


def end_descendants():
    # type: () -> None
    """Kill and reap everything below. With nothing there, this is one system call."""
    try:
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                kill(descendants(os.getpid()))
                os.waitpid(-1, 0)
    except OSError as error:
        if error.errno != errno.ECHILD:
            raise


def memory(pids, limit):
    # type: (List[int], int) -> int
    """Bytes in use. Shared pages are costly to apportion, so that is done only above `limit`."""
    pages = [_read("/proc/%d/statm" % pid).split()[1:2] for pid in pids]
    resident = sum(int(count[0]) for count in pages if count) * os.sysconf("SC_PAGE_SIZE")
    if resident <= limit:
        return resident
    lines = b"".join(_read("/proc/%d/smaps" % pid) for pid in pids).splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(b"Pss:")) * 1024


def seconds_starved(pids):
    # type: (List[int]) -> float
    """The longest that any one of their threads has waited for a free core."""
    waits = [0]
    for pid in pids:
        try:
            threads = os.listdir("/proc/%d/task" % pid)
        except OSError:
            continue
        for thread in threads:
            waits.extend(map(int, _read("/proc/%d/task/%s/schedstat" % (pid, thread)).split()[1:2]))
    return max(waits) / 1e9
