"""The agent's first process. It leaves no process or file behind, however the rest end."""

import os
import signal
import sys

from . import places, processes, sandbox, supervisor


def clean_up():
    # type: () -> None
    processes.end_descendants()
    sandbox.remove_tree(places.ROOT)
    bytecode = os.environ.get("PYTHONPYCACHEPREFIX", "") + places.ROOT
    if os.path.isdir(bytecode):
        sandbox.remove_tree(bytecode)


def keep():
    # type: () -> None
    # A background job, or one under nohup, inherits "ignore".
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    sandbox.confine()
    processes.adopt_orphans()
    pid = os.fork()
    if pid == 0:
        supervisor.supervise()
        return
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        os.waitpid(pid, 0)
    finally:
        clean_up()
