"""Shrinking a script, statement by statement, with picire's delta debugging."""

import ast
import functools
import warnings
from collections.abc import Callable, Sequence

from paddle_repros.core.observation import Observation
from paddle_repros.running.runner import Runner

with warnings.catch_warnings(action="ignore"):  # its use of pkg_resources
    import picire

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
        def test(kept: list[Span], _: object) -> object:
            still_fails = attempt(_without(source, list(set(units) - set(kept))))
            return picire.Outcome.FAIL if still_fails else picire.Outcome.PASS

        # Later lines depend on earlier ones, so drop chunks from the end, and never keep one alone.
        order = {"subset_iterator": picire.config_iterators.skip}
        picire.DD(test, complement_iterator=picire.config_iterators.backward, **order)(units)

    previous = None
    while best != previous:
        previous = best
        one_pass(best, _units(best))
    lines = enumerate(best.split("\n")[:-1], 1)
    filler = [(n, n) for n, line in lines if not line.strip() or line.lstrip().startswith("#")]
    if not attempt(_without(best, filler)):
        one_pass(best, filler)
    return best


class SameFailure:
    """Whether a script fails as the original does, and still passes where that passes."""

    def __init__(
        self, original: str, failing: Runner, passing: Sequence[Runner], timeout: float
    ) -> None:
        self._failing, self._passing = failing, passing
        self.failure = failing.observe(original, timeout=timeout, fresh=True)
        # A try that loops for ever should not cost the whole timeout.
        self._patience = min(timeout, 3 + 10 * self.failure.seconds)

    def __call__(self, script: str, fresh: bool = False) -> bool:
        def run(runner: Runner) -> Observation:
            return runner.observe(script, timeout=self._patience, fresh=fresh)

        same = str(run(self._failing)) == str(self.failure)
        return same and all(run(runner).ending == "finished" for runner in self._passing)


def reduce_script(original: str, test: SameFailure, keep: Callable[[str], None]) -> str | None:
    """Shrink with forks, and again without them if a new process disagrees. None if flaky."""
    for fresh in (False, True):
        keep(original)
        best = shrink(original, functools.partial(test, fresh=fresh), keep)
        if test(best, fresh=True):
            return best
    return None
