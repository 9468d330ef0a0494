"""Shrinking a script, statement by statement, with Lithium's delta debugging."""

import ast
import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lithium.strategies import Minimize
from lithium.testcases import TestcaseLine
from msgspec.structs import replace

from paddle_repros.execution.plan import opening_of
from paddle_repros.execution.runner import Runner, Script
from paddle_repros.model.build import Env
from paddle_repros.model.observation import Ending, Observation
from paddle_repros.model.repro import Repro
from paddle_repros.rules.forking import Opening

Span = tuple[int, int]


def _units(script: str) -> list[Span]:
    """The lines of each statement, nested ones too, so that a block can go whole or in part."""
    try:
        nodes = [node for node in ast.walk(ast.parse(script)) if isinstance(node, ast.stmt)]
    except SyntaxError:  # Python 2: single lines will have to do
        return [(number, number) for number in range(1, script.count("\n") + 1)]
    spans = set()
    for node in nodes:
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        spans.add((first, node.end_lineno or first))
    return sorted(spans)


def _without(script: str, removed: Sequence[Span]) -> str:
    gone = {number for first, last in removed for number in range(first, last + 1)}
    lines = script.split("\n")[:-1]
    return "".join(f"{line}\n" for number, line in enumerate(lines, 1) if number not in gone)


def _parses(script: str) -> bool:
    try:
        compile(script, "repro.py", "exec")
    except SyntaxError:
        return False
    return True


def shrink(script: str, interesting: Callable[[str], bool], keep: Callable[[str], None]) -> str:
    """The smallest script found that is still `interesting`. Each new best is handed to `keep`."""
    best, modern = script, _parses(script)

    @functools.cache
    def attempt(candidate: str) -> bool:
        nonlocal best
        if candidate == script:
            return True
        if not candidate or (modern and not _parses(candidate)) or not interesting(candidate):
            return False
        if len(candidate) < len(best):
            best = candidate
            keep(best)
        return True

    def one_pass(source: str, units: list[Span]) -> None:
        by_name = {repr(unit).encode(): unit for unit in units}
        case = TestcaseLine()
        case.parts, case.reducible = list(by_name), [True] * len(by_name)
        search: Any = Minimize().reduce(case)
        for smaller in search:
            removed = [by_name[name] for name in by_name.keys() - set(smaller.parts)]
            search.feedback(attempt(_without(source, removed)))

    previous = None
    while best != previous:
        previous = best
        one_pass(best, _units(best))
    lines = enumerate(best.split("\n")[:-1], 1)
    filler = [(n, n) for n, line in lines if not line.strip() or line.lstrip().startswith("#")]
    if not attempt(_without(best, filler)):
        one_pass(best, filler)
    return best


def warm_start(original: Repro, env: Env) -> Opening | None:
    opening = opening_of(original, env)
    return replace(opening, fluid_unless=()) if opening and "fluid" in original.script else opening


class Side(NamedTuple):
    runner: Runner
    env: Env


class SameFailure:
    """Whether a script fails as the original does, and still passes where that passes."""

    def __init__(self, original: Repro, failing: Side, passing: Sequence[Side], fresh: bool):
        self._original, self._failing, self._passing, self._fresh = (
            original,
            failing,
            passing,
            fresh,
        )
        # The best is confirmed in a new process, so every try may use the original's imports.
        self._openings = {s.env.name: warm_start(original, s.env) for s in (failing, *passing)}
        self.failure = failing.runner.observe(Script(original), None)
        # A try that loops for ever should not cost the whole timeout.
        self._patience = min(original.issue.timeout, 2 + 3 * self.failure.seconds)

    def __call__(self, script: str, fresh: bool = False) -> bool:
        repro = replace(self._original, script=script)

        def run(side: Side) -> Observation:
            opening = None if fresh or self._fresh else self._openings[side.env.name]
            # A try needs no shutdown to raise or to pass, and the best is confirmed with one.
            quick = self.failure.ending == Ending.EXCEPTION
            ran = side.runner.run([Script(repro)], opening, timeout=self._patience, may_leave=quick)
            return ran.seen[0]

        same = run(self._failing).symptom == self.failure.symptom
        return same and all(run(side).finished for side in self._passing)


def reduce_script(original: str, test: SameFailure, keep: Callable[[str], None]) -> str | None:
    """Shrink with forks, and again without them if a new process disagrees. None if flaky."""
    for fresh in (False, True):
        keep(original)
        best = shrink(original, functools.partial(test, fresh=fresh), keep)
        if test(best, fresh=True):
            return best
    return None
