"""Start jobs one at a time. The arguments are import statements.

With some it is warm: it runs them once, and each job in a fork. With none it is cold, and the
fork becomes a new interpreter. Orders arrive on standard input; the answers are a line when it is
ready, then each job's wait status.

A warm server imports nothing of its own before those statements that a new interpreter does not.
"""

import os
import sys

from . import places, warm

MYPY = False
if MYPY:
    from typing import Any, Dict


def _enter():
    # type: () -> None
    os.setsid()
    output = os.open(places.OUTPUT, os.O_WRONLY)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)


def _become_new_interpreter(args, variables):
    # type: (Any, Dict[str, str]) -> None
    variables = places.with_a_repros(dict(os.environ), variables)
    start = "import sys, %s.launch as s; sys.exit(s.main())" % __name__.partition(".")[0]
    os.execve(sys.executable, [sys.executable, "-c", start] + args, variables)


def serve():
    # type: () -> Any
    """Returns only in a forked child, with its exit status, so that it exits as a script does."""
    orders, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    loaded = warm.Warm(sys.argv[1:]) if sys.argv[1:] else None
    # Only now: these load libffi and others, and the order of native libraries can be the bug.
    import json

    from . import processes

    if loaded and not loaded.get_ready():
        return 0
    processes.adopt_orphans()
    os.write(answers, (json.dumps(loaded.facts() if loaded else True) + "\n").encode())
    for line in iter(orders.readline, b""):
        order = json.loads(line.decode("utf-8"))
        args = [[native(word) for word in words] for words in order["args"]]
        if loaded:
            loaded.restore_folders()
        pid = os.fork()
        if pid == 0:
            orders.close()
            os.close(answers)
            _enter()
            if loaded:
                return loaded.run(args, order["may_leave"])
            variables = {native(k): native(v) for k, v in order["env"].items()}
            _become_new_interpreter(args[0], variables)
        status = os.waitpid(pid, 0)[1]
        processes.end_descendants()
        os.write(answers, ("%d\n" % status).encode())
    os._exit(0)


def native(text):
    # type: (Any) -> Any
    """JSON gives Python 2 unicode, where a command line would give bytes."""
    return text if isinstance(text, str) else text.encode("utf-8")
