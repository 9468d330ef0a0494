"""Telling someone of a night. The history is on disk by then, so a failure here loses nothing."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import requests

from paddle_repros.envs import web
from paddle_repros.envs.addresses import is_url
from paddle_repros.model.errors import Exit, InputError, Unavailable
from paddle_repros.triage import tracker
from paddle_repros.triage.tracker import Notice

__all__ = ["Audience", "Notice", "Notified"]
WEBHOOK = "PADDLE_REPROS_WEBHOOK"


@dataclass(frozen=True)
class Notified:
    done: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    @property
    def status(self) -> Exit:
        return Exit.NO_EVIDENCE if self.failed else Exit.OK


class Audience:
    """Bad input is refused here, before the night. A webhook's whole address is a secret."""

    def __init__(self, github: str | None, webhook: str | None) -> None:
        self._github, self._webhook = github, webhook or os.environ.get(WEBHOOK, "").strip()
        if github and not re.fullmatch(r"\w[\w.-]*/[\w.-]*\w[\w.-]*", github):
            raise InputError(f"--github {github}: write it as OWNER/REPO")
        if github and not os.environ.get("GITHUB_TOKEN", "").strip():
            raise InputError("--github needs GITHUB_TOKEN, with the right to write issues")
        if self._webhook and not is_url(self._webhook):
            raise InputError("the webhook's address must start with http:// or https://")

    def tell(
        self, notices: Sequence[Notice], ended: Callable[[str], str | None], news: bytes | None
    ) -> Notified:
        told = Notified()
        try:
            for step in tracker.sync(self._github, notices, ended) if self._github else ():
                told.done.append(step)
        except (Unavailable, InputError) as error:
            told.failed.append(str(error))
        if self._webhook and news:
            failure = _post(self._webhook, news)
            (told.failed if failure else told.done).append(failure or "called the webhook")
        return told


def _post(url: str, body: bytes) -> str | None:
    headers = {"Content-Type": "application/json"}
    try:
        with web.session() as client:
            response = client.post(url, body, headers=headers, timeout=30, allow_redirects=False)
    except (requests.RequestException, ValueError) as error:
        return f"the webhook could not be reached ({type(error).__name__})"
    return None if response.status_code < 300 else f"the webhook answered {response.status_code}"
