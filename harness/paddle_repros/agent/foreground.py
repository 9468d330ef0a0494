"""Run one script on the caller's terminal, with the folder, variables and limits of any run."""

import json
import os
import signal
import subprocess
import sys

from . import keeper, places, processes, sandbox, workspace
from .server import native

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Tuple

_UNDER_PDB = """\
import sys
del sys.argv[0]
sys.path[0] = sys.argv[0].rpartition("/")[0]
launcher, main = sys.modules["__main__"], type(sys)("__main__")
sys.modules["__main__"], main.__file__ = main, sys.argv[0]
try:
    exec(compile(open(sys.argv[0], "rb").read(), sys.argv[0], "exec"), vars(main))
except (Exception, KeyboardInterrupt):
    import pdb, traceback
    kind, error, frames = sys.exc_info()
    traceback.print_exception(kind, error, frames.tb_next)
    pdb.post_mortem(frames.tb_next or frames)
    sys.exit(1)
"""


def _quoted(word):
    # type: (str) -> str
    return "'%s'" % word.replace("'", "'\\''")


def _command(order, variables):
    # type: (Dict[str, Any], Dict[str, str]) -> Tuple[List[str], Dict[str, str]]
    script = [places.script(0)] + [native(word) for word in order["script"]["args"]]
    if order["under"] == "pdb":
        return [sys.executable, "-c", _UNDER_PDB] + script, variables
    if order["under"] == "shell":
        shell = ["/bin/bash", "--norc"] if os.path.exists("/bin/bash") else ["/bin/sh"]
        return shell, dict(variables, PS1="(%s) $ " % native(order["name"]))
    if order["under"] != "gdb":
        return [sys.executable] + script, variables
    # gdb has a Python and libraries of its own, so only the script gets the build's variables.
    wrapper = places.JOB + "/wrapper"
    with open(wrapper, "w") as file:
        pairs = " ".join(_quoted("%s=%s" % pair) for pair in variables.items())
        file.write('exec /usr/bin/env -i %s "$@"\n' % pairs)
    settings = ["exec-wrapper /bin/sh " + _quoted(wrapper), "print thread-events off"]
    settings += ["pagination off", "breakpoint pending on"]
    steps = ["set " + setting for setting in settings] + ["run", "backtrace 25"]
    options = [word for step in steps for word in ("-ex", step)]
    own = {native(name): native(value) for name, value in order["caller"].items()}
    return ["gdb", "-q"] + options + ["--args", sys.executable] + script, own


def _run(order):
    # type: (Dict[str, Any]) -> int
    workspace.clear()
    workspace.lay_out(0, order["script"])
    own = {native(name): native(value) for name, value in order["env"].items()}
    variables = places.with_a_repros(sandbox.variables(), own)
    variables.update(PYTHONUNBUFFERED="1", TERM=native(order["caller"].get("TERM", "dumb")))
    command, variables = _command(order, variables)
    try:
        status = subprocess.call(command, env=variables, cwd=os.path.dirname(places.script(0)))
    except OSError as error:
        sys.stderr.write("error: cannot start %s: %s\n" % (command[0], error.strerror))
        return 3
    return status if status >= 0 else 128 - status


def main(path):
    # type: (str) -> None
    with open(path, "rb") as file:
        order = json.loads(file.read().decode("utf-8"))
    signal.signal(signal.SIGINT, lambda *_: None)  # it is for the script, or its debugger
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit(1))
    sandbox.confine()
    processes.adopt_orphans()
    try:
        sys.exit(_run(order))
    finally:
        keeper.clean_up()
