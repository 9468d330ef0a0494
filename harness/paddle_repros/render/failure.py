"""How one run failed, in the script's own lines."""

import re

from paddle_repros.model.observation import Ending, Observation, Where, without_stacks
from paddle_repros.model.repro import Issue, Repro
from paddle_repros.model.versions import Span

_PLACES = {Where.THREAD: "thread", Where.CHILD: "child process", Where.EXIT: "handler at exit"}
_NATIVE_FRAME = re.compile(r"(?m)^\d+ +\S.*")
_MOST_LINES = 8
_WIDEST = 200


def place(seen: Observation | None) -> str:
    return f", in a {_PLACES[seen.where]}" if seen and seen.where != Where.MAIN else ""


def workaround_text(issue: Issue) -> str:
    if not issue.workaround:
        return ""
    applies = issue.workaround.applies
    return issue.workaround.summary + (f" (Only {applies}.)" if applies != Span() else "")


def frames(seen: Observation, repro: Repro) -> list[str]:
    source = repro.script.split("\n")
    own = [f"repro.py:{n}  {source[n - 1].strip()}" for n in seen.lines if 0 < n <= len(source)]
    return [line[:_WIDEST] for line in (*own, *filter(None, [seen.within]))]


def lines(seen: Observation, repro: Repro) -> list[str]:
    """Outermost first, as in a traceback. For a crash, Paddle prints its own C++ frames."""
    if seen.ending == Ending.EXCEPTION:
        said = f"{seen.classes[0]}: {without_stacks(seen.message).strip()}".split("\n")
        told = [line for line in said if line.strip()][:_MOST_LINES]
    else:
        native = _NATIVE_FRAME.findall(seen.output.rpartition("C++ Traceback")[2])
        told = [*native[-_MOST_LINES:] * ("C++ Traceback" in seen.output), str(seen)]
    return [*frames(seen, repro), *(line[:_WIDEST] for line in told)]
