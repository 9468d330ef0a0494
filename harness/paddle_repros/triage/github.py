"""Fetching a GitHub issue's text."""

import os

import msgspec
import requests

from paddle_repros.envs import web
from paddle_repros.model.errors import InputError, Unavailable


class Fetched(msgspec.Struct):
    title: str
    body: str | None = None


def fetch(upstream: str) -> Fetched:
    api = os.environ.get("GITHUB_API_URL", "https://api.github.com").rstrip("/")
    headers = {"Accept": "application/vnd.github+json"}
    if token := os.environ.get("GITHUB_TOKEN", "").strip():
        headers["Authorization"] = f"Bearer {token}"
    try:
        url = f"{api}/repos/{upstream.replace('#', '/issues/')}"
        with web.session() as client:
            response = client.get(url, headers=headers, timeout=30)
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
