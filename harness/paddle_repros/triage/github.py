"""Naming an upstream issue, and fetching its text."""

import os
import re

import msgspec

from paddle_repros.errors import InputError, Unavailable

_URL = re.compile(
    r"https?://(?:www\.)?github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)(?:[/?#].*)?"
)
_SHORT = re.compile(r"(?:([\w.-]+/[\w.-]+)#|#|issue-)?(\d+)")


class Fetched(msgspec.Struct):
    title: str
    body: str | None = None


def reference(typed: str) -> str:
    """`owner/repo#N`. A bare number is an issue of Paddle itself."""
    found = _URL.fullmatch(typed.strip()) or _SHORT.fullmatch(typed.strip())
    if not found:
        raise InputError(f"{typed}: not an issue number, owner/repo#N or a GitHub issue's URL")
    return f"{found[1] or 'PaddlePaddle/Paddle'}#{found[2]}"


def fetch(upstream: str) -> Fetched:
    import requests

    api = os.environ.get("GITHUB_API_URL", "https://api.github.com").rstrip("/")
    headers = {"Accept": "application/vnd.github+json"}
    if token := os.environ.get("GITHUB_TOKEN", "").strip():
        headers["Authorization"] = f"Bearer {token}"
    try:
        url = f"{api}/repos/{upstream.replace('#', '/issues/')}"
        response = requests.get(url, headers=headers, timeout=30)
    except requests.RequestException as error:
        raise Unavailable(f"{upstream}: cannot reach GitHub ({error})") from None
    status = response.status_code
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    if status == 429 or (status == 403 and (spent or "rate limit" in response.text.lower())):
        raise Unavailable(f"{upstream}: GitHub's rate limit is reached; wait, or set GITHUB_TOKEN")
    if status in (404, 410):
        raise InputError(f"{upstream}: GitHub has no such issue, or it is private")
    if status != 200:
        raise Unavailable(f"{upstream}: GitHub answered {status} {response.reason}")
    try:
        return msgspec.json.decode(response.content, type=Fetched)
    except msgspec.DecodeError as error:
        raise Unavailable(f"{upstream}: GitHub's answer is not an issue ({error})") from None
