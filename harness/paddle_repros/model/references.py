"""How reports are cited: `owner/repo#N` on GitHub, or a URL on any other tracker."""

import re

from paddle_repros.model.errors import InputError

PADDLE = "PaddlePaddle/Paddle"
_GITHUB = re.compile(
    r"https?://(?:www\.)?github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull)/(\d+)(?:[/?#].*)?"
)
_SHORT = re.compile(r"([\w.-]+/[\w.-]+)#(\d+)")
_NUMBER = re.compile(r"(?:#|(?:repro-)?issue[-_ ]?)?(\d+)", re.IGNORECASE)
_URL = re.compile(r"https?://[^\s/@]+(/\S*)?")


def citation(text: str) -> str | None:
    """The one way to write a report that `text` cites in full; None for a bare number or name."""
    text = text.strip()
    if found := _GITHUB.fullmatch(text) or _SHORT.fullmatch(text):
        return f"{found[1]}#{found[2]}"
    return text if _URL.fullmatch(text) else None


def number(text: str) -> str | None:
    """From 20270, #20270 or issue-20270."""
    return found[1] if (found := _NUMBER.fullmatch(text.strip())) else None


def reference(typed: str) -> str:
    """A bare number is an issue of Paddle itself."""
    if found := citation(typed) or (number(typed) and f"{PADDLE}#{number(typed)}"):
        return found
    raise InputError(f"{typed}: not an issue number, owner/repo#N or an issue's URL")


def is_on_github(cited: str) -> bool:
    return _SHORT.fullmatch(cited) is not None


def same_report(one: str, other: str) -> bool:
    def key(text: str) -> str:
        cited = (citation(text) or text).casefold()
        return cited if is_on_github(cited) else cited.partition("://")[2].rstrip("/")

    return key(one) == key(other)


def url(cited: str) -> str:
    return "https://github.com/" + cited.replace("#", "/issues/") if is_on_github(cited) else cited


def folder_name(cited: str) -> str:
    """A name for a new repro that no report of another repository would get."""
    for prefix in (f"{PADDLE}#", "PaddlePaddle/", "https://", "http://"):
        if cited.casefold().startswith(prefix.casefold()):
            cited = cited[len(prefix) :]
    return "issue-" + re.sub(r"[^\w.]+", "-", cited).strip("-")
