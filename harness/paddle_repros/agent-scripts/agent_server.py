"""Start repros one at a time: `agent_server.py ROOT [MODULE...]`.

With modules it is warm: it imports them once and runs each repro in a fork. With none it is
cold, and the fork becomes a new interpreter. Jobs arrive on standard input; the answers are a
line when it is ready, then each repro's wait status.
"""

import json
import os
import sys

import agent_launch
import agent_processes

MYPY = False
if MYPY:
    from typing import Any, Dict, List

OUTPUT = "/output"
LACKS_FLUID = b"ready, without fluid\n"


def _native(value):
    # type: (Any) -> Any
    """JSON gives Python 2 unicode, where a command line would give bytes."""
    return value if isinstance(value, str) else value.encode("utf-8")


def _enter(root, job):
    # type: (str, Dict[str, Any]) -> List[str]
    os.setsid()
    output = os.open(root + OUTPUT, os.O_WRONLY)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    argv = [_native(word) for word in job["argv"]]
    os.chdir(os.path.dirname(argv[0]))
    return argv


def serve(root, modules):
    # type: (str, List[str]) -> Any
    """Returns only in a forked child, with its exit status, so that it exits as a script does."""
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    agent_processes.adopt_orphans()
    warm = None
    if modules:
        import agent_warm

        warm = agent_warm.Warm(root, modules)
        if not warm.can_fork:
            return 0
    os.write(answers, LACKS_FLUID if warm and warm.lacks_fluid else b"ready\n")
    for line in iter(jobs.readline, b""):
        job = json.loads(line.decode("utf-8"))
        if warm:
            warm.restore_folders()
        pid = os.fork()
        if pid == 0:
            jobs.close()
            os.close(answers)
            argv = _enter(root, job)
            if warm:
                return warm.run(argv, job["teardown"])
            variables = dict(os.environ)
            variables.update((_native(k), _native(v)) for k, v in job["env"].items())
            launcher = os.path.join(os.path.dirname(agent_launch.__file__), "agent_launch.py")
            os.execve(sys.executable, [sys.executable, launcher, root] + argv, variables)
        status = os.waitpid(pid, 0)[1]
        agent_processes.end_descendants()
        os.write(answers, ("%d\n" % status).encode())
    os._exit(0)


if __name__ == "__main__":
    sys.exit(serve(sys.argv[1], sys.argv[2:]))
