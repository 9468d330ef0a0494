"""The files through which the agent's processes talk. A script may close any descriptor."""

import os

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
