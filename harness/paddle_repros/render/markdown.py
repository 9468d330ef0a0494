"""Text from users and logs, as Markdown that renders as that text."""

import re

from paddle_repros.model.text import one_line, printable


def markdown(text: str) -> str:
    """One line that renders as itself: no markup, link, mention or table break."""
    escaped = re.sub(r"[\\`*_\[\]<>|&~#!$]", r"\\\g<0>", printable(one_line(text)))
    return re.sub(r"(?<=@)|(?<=:)(?=//)|(?<=www)(?=\.)", "<!-- -->", escaped)


def link(text: str, url: str | None) -> str:
    target = re.sub(r"[()<>\\`|]", lambda found: f"%{ord(found[0]):X}", url or "")
    return f"[{markdown(text)}]({target})" if url else markdown(text)


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{printable(code).rstrip()}\n{fence}"
