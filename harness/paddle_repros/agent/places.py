"""The files through which the agent's processes talk. A script may close any descriptor."""

import os

MYPY = False
if MYPY:
    from typing import Dict

SITE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
ROOT = os.path.dirname(SITE)
JOB = ROOT + "/job"
"""Emptied for each job. The paths in it stay the same, since Paddle keeps some from its import."""
HOME = JOB + "/home"
TMP = JOB + "/tmp"
OUTPUT = JOB + "/output"
NOTES = JOB + "/notes"
SHUT_DOWN = JOB + "/shut-down"
IMPORTING = JOB + "/importing"
MARKS_NAME = "__checks_reached__"
"""The global through which a script's checks mark that they were reached."""


def script(index):
    # type: (int) -> str
    return "%s/work%d/repro.py" % (JOB, index)


def code(index):
    # type: (int) -> str
    return "%s/code%d" % (JOB, index)


def marks(index):
    # type: (int) -> str
    return "%s/marks%d" % (JOB, index)


def with_a_repros(usual, own):
    # type: (Dict[str, str], Dict[str, str]) -> Dict[str, str]
    """Its variables replace the usual ones, except that its search paths come before them."""
    found = dict(usual, **own)
    for name, first in [("PYTHONPATH", SITE), ("LD_LIBRARY_PATH", "")]:
        if name in own:
            found[name] = os.pathsep.join(filter(None, [first, own[name], usual.get(name)]))
    return found
