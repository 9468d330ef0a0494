"""Keeping a GitHub repository's issues in step with what stands. It keeps no state of its own."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from paddle_repros.model.errors import Unavailable
from paddle_repros.triage import github

LABEL = "paddle-repros"
MOST_NEW = 10
"""In one night, so that a build that breaks everything floods nobody."""
_MARK = re.compile(r"<!-- paddle-repros (\w+) (\S+) -->")
_PAGE = 100
_LONGEST_BODY = 60_000


class Notice(NamedTuple):
    subject: str
    """The same for as long as it is about the same thing."""
    since: str
    title: str
    body: str

    @property
    def text(self) -> str:
        return f"<!-- paddle-repros {self.subject} {self.since} -->\n{self.body[:_LONGEST_BODY]}"


class _Issue(msgspec.Struct):
    number: int
    state: str
    body: str | None = None
    labels: list[object] = msgspec.field(default_factory=list)
    pull_request: object = None


def _ours(repo: str) -> Iterator[tuple[str, str, _Issue]]:
    """Only someone with a right to triage can give an issue the label."""
    for page in range(1, 1000):
        path = f"{repo}/issues?labels={LABEL}&state=all&per_page={_PAGE}&page={page}"
        issues = github.ask(repo, "GET", path, list[_Issue])
        for issue in issues:
            if not issue.pull_request and (mark := _MARK.match(issue.body or "")):
                yield mark[1], mark[2], issue
        if len(issues) < _PAGE:
            return


def sync(repo: str, notices: Sequence[Notice], ended: Callable[[str], str | None]) -> Iterator[str]:
    """Each thing done. `ended` says why a subject is over; None where that was not measured."""
    known = list(_ours(repo))
    opened = {subject: issue for subject, _, issue in known if issue.state == "open"}
    told, room = {(subject, since) for subject, since, _ in known}, MOST_NEW
    for notice in notices:
        fields = {"title": notice.title[:200], "body": notice.text}
        if issue := opened.pop(notice.subject, None):
            if (issue.body or "").strip() != notice.text.strip():
                github.ask(repo, "PATCH", f"{repo}/issues/{issue.number}", _Issue, fields)
                yield f"updated {repo}#{issue.number}"
        elif (notice.subject, notice.since) not in told:  # or someone has closed it on purpose
            room -= 1
            if room >= 0:
                issue = github.ask(
                    repo, "POST", f"{repo}/issues", _Issue, {**fields, "labels": [LABEL]}
                )
                yield f"opened {repo}#{issue.number}"
                if not issue.labels:
                    raise Unavailable(
                        f"{repo}: the token may not label issues, so this would be filed again"
                    )
    if room < 0:
        yield f"left {-room} more for the next night"
    for subject, issue in opened.items():
        if why := ended(subject):
            path = f"{repo}/issues/{issue.number}"
            github.ask(repo, "POST", f"{path}/comments", object, {"body": why})
            github.ask(
                repo, "PATCH", path, _Issue, {"state": "closed", "state_reason": "completed"}
            )
            yield f"closed {repo}#{issue.number}"
