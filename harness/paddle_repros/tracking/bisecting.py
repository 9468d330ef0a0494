"""Bisecting one repro over real builds, and the comment that reports it."""

import contextlib
import re
from collections.abc import Sequence

from msgspec.structs import replace

from paddle_repros.core.bisection import Boundary, find_boundary
from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Result
from paddle_repros.core.text import fenced, markdown, printable
from paddle_repros.core.timeline import stretches
from paddle_repros.envs import supplied
from paddle_repros.progress import say
from paddle_repros.running.cells import Worker


class Bisection:
    def __init__(self, repro: Repro, envs: Sequence[Env]) -> None:
        self._repro = replace(repro, issue=replace(repro.issue, workaround=None))
        self._envs = list(envs)
        self.results: dict[int, Result] = {}

    def _probe(self, index: int) -> bool | None:
        if index not in self.results:  # only a build that is probed is downloaded
            self._envs[index] = supplied.resolve(self._envs[index])
        with contextlib.closing(Worker(fresh=True)) as worker:
            result = self.results[index] = worker.run(self._repro, self._envs[index])
        note = f"; stepping round it ({result.seen})" if result.evidence is None else ""
        say(printable(f"{result.env}: {result.outcome}{note}"))
        return result.evidence

    def search(self) -> Boundary | None:
        affects = self._repro.issue.affects
        expected = {env.name: affects(env.version) for env in self._envs if env.version}
        names = [env.name for env in self._envs]
        hints = [names.index(run[-1]) for run, _ in reversed(stretches(expected))]
        return find_boundary(len(self._envs), self._probe, hints)

    def confirms(self, found: Boundary) -> bool:
        again = self._probe(found.before), self._probe(found.after)
        return again == (not found.introduced, found.introduced)

    def comment(self, found: Boundary) -> str:
        before, after = self.results[found.before], self.results[found.after]
        verb = "first shows in" if found.introduced else "is fixed in"
        lines = [
            f"This {verb} **{markdown(after.env)}**.",
            "",
            "| build | result |",
            "| --- | --- |",
        ]
        lines += [f"| {markdown(str(r.build))} | {markdown(r.seen)} |" for r in (before, after)]
        commits = [result.build.commit if result.build else "" for result in (before, after)]
        if all(re.fullmatch("[0-9a-f]{7,40}", commit) for commit in commits):
            span = "...".join(commits)
            lines += ["", f"Commits: https://github.com/PaddlePaddle/Paddle/compare/{span}"]
        else:
            lines += ["", "The commit range is unknown: a build does not name its commit."]
        if between := [env.name for env in self._envs[found.before + 1 : found.after]]:
            lines += ["", f"It may turn earlier: {markdown(', '.join(between))} gave no answer."]
        lines += [
            "",
            f"Each side was confirmed in a new process. {len(self.results)} of {len(self._envs)} "
            "builds were run, so this is one boundary of possibly several.",
            "",
            fenced(self._repro.script, "python"),
        ]
        return "\n".join(lines)
