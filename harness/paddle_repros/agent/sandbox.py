"""What a repro may reach: no network, no core files, and only our environment variables."""

import ctypes
import fcntl
import os
import resource
import socket
import struct

from . import places

MYPY = False
if MYPY:
    from typing import Dict

_CLONE_NEWUSER = 0x10000000
_CLONE_NEWNET = 0x40000000
_SIOCSIFFLAGS = 0x8914
_IFF_UP = 1
_PR_CAPBSET_DROP = 24
_CAP_IPC_LOCK = 14
_LOCKABLE_BYTES = 64 << 20
QUIET_BLAS = {"OPENBLAS_THREAD_TIMEOUT": "4"}
"""Or its idle threads spin for a seventh of the time that Paddle takes to import."""


def _unshare_network():
    # type: () -> None
    unshare = ctypes.CDLL(None).unshare
    user, group = os.geteuid(), os.getegid()
    if unshare(_CLONE_NEWNET) != 0:
        if unshare(_CLONE_NEWUSER | _CLONE_NEWNET) != 0:
            raise OSError("no network namespace")
        for name, text in [
            ("setgroups", "deny"),
            ("uid_map", "%d %d 1" % (user, user)),
            ("gid_map", "%d %d 1" % (group, group)),
        ]:
            with open("/proc/self/" + name, "w") as file:
                file.write(text)
    loopback = socket.socket()
    fcntl.ioctl(loopback, _SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", _IFF_UP))
    loopback.close()


def confine():
    # type: () -> None
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Before 2.0 Paddle locks 500 MB in memory at its first operator. That fails at once for an
    # ordinary user, harmlessly, but takes root longer than all the rest of a forked repro.
    ctypes.CDLL(None).prctl(_PR_CAPBSET_DROP, _CAP_IPC_LOCK, 0, 0, 0)
    locked = resource.getrlimit(resource.RLIMIT_MEMLOCK)[1]
    if not 0 <= locked <= _LOCKABLE_BYTES:
        resource.setrlimit(resource.RLIMIT_MEMLOCK, (_LOCKABLE_BYTES, locked))
    # Some kernels allow the first step and refuse the next, with no way back, so try it in a child.
    trial = os.fork()
    if trial == 0:
        try:
            _unshare_network()
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(trial, 0)[1] == 0:
        _unshare_network()


def variables():
    # type: () -> Dict[str, str]
    """The agent's own variables come from the back end or the image, never from the caller."""
    found = dict(os.environ, HOME=places.HOME, TMPDIR=places.TMP, LANG="C.UTF-8")
    found["PYTHONPATH"] = os.pathsep.join(filter(None, [places.SITE, found.get("PYTHONPATH")]))
    found.update(QUIET_BLAS)
    found.pop("PYTHONOPTIMIZE", None)  # an image's, which would drop a helper's asserts
    with open("/proc/cpuinfo") as file:
        # The OpenBLAS in old NumPy wheels computes wrong products on some newer AVX-512 cores.
        if "avx512f" in file.read():
            found["OPENBLAS_CORETYPE"] = "Haswell"
    return found


def remove_tree(path):
    # type: (str) -> None
    """Remove `path`, whatever permissions a repro left in it."""
    if os.path.islink(path) or not os.path.isdir(path):
        os.unlink(path)
        return
    os.chmod(path, 0o700)
    for name in os.listdir(path):
        remove_tree(os.path.join(path, name))
    os.rmdir(path)
