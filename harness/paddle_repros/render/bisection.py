"""A bisection, as a comment to paste upstream and as JSON."""

import re

from paddle_repros.model.build import Build
from paddle_repros.render.documents import document
from paddle_repros.render.markdown import fenced, markdown
from paddle_repros.workflows.bisecting import Bisection


def commit_range(*builds: Build | None) -> str | None:
    commits = [build.commit if build else "" for build in builds]
    if all(re.fullmatch("[0-9a-f]{7,40}", commit) for commit in commits):
        return f"https://github.com/PaddlePaddle/Paddle/compare/{'...'.join(commits)}"
    return None


def comment(bisection: Bisection) -> str:
    found = bisection.boundary
    if bisection.unsteady:
        return "No boundary: a second run disagreed with the first. Set `flaky` in issue.toml."
    if found is None:
        return "No boundary found: no two builds that were run disagree. One between them may."
    sides = found.before, found.after
    verb = "first shows in" if found.introduced else "is fixed in"
    lines = [f"This {verb} **{markdown(found.after.env)}**.", ""]
    lines += ["| build | result |", "| --- | --- |"]
    lines += [f"| {markdown(str(side.build))} | {markdown(side.seen)} |" for side in sides]
    if span := commit_range(found.before.build, found.after.build):
        lines += ["", f"Commits: {span}"]
    else:
        lines += ["", "The commit range is unknown: a build does not name its commit."]
    if found.between:
        lines += ["", f"It may turn earlier: {markdown(', '.join(found.between))} gave no answer."]
    lines += [
        "",
        f"Each side was confirmed in a new process. {len(bisection.results)} of "
        f"{bisection.offered} builds were run, so this is one boundary of possibly several.",
        "",
        fenced(bisection.repro.script, "python"),
    ]
    return "\n".join(lines)


def json(bisection: Bisection) -> str:
    found, boundary = bisection.boundary, None
    if found:
        sides = {"before": found.before.env, "after": found.after.env}
        boundary = {**sides, "introduced": found.introduced}
    return document({"boundary": boundary, "results": bisection.results})
