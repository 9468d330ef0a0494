"""A repro as a unittest module that needs nothing of ours."""

import ast
import math
import re
import textwrap
from pathlib import Path

import jinja2
from packaging.requirements import Requirement

from paddle_repros.model.repro import Repro
from paddle_repros.model.text import printable
from paddle_repros.rules.judging import passes_needed

_IMPORT_SECONDS = 15
"""A repro's own limit leaves out Paddle's import."""
_FINISH = "\nopen(__file__[:-len('repro.py')] + 'finished', 'w').close()\n"
_LEAVES_BY_ITSELF = re.compile(r"\bexit\(|\b(unittest|pytest)\.main\(")


def _literal(text: str) -> str:
    """As it was typed, where Python reads that back as the same text."""
    for form in ("'''\\\n{}'''", "r'''{}'''", 'r"""{}"""'):
        quotes = form[-3:]
        plain = form[0] == "r" or "\\" not in text
        if plain and quotes not in text and printable(text) == text and text.endswith("\n"):
            return form.format(text) if ast.literal_eval(form.format(text)) == text else repr(text)
    return repr(text)


def _docstring(repro: Repro) -> str:
    issue = repro.issue
    lines = [
        *textwrap.wrap(issue.title, 78),
        "",
        f"A regression test for {issue.url or repro.name}",
    ]
    text = printable("\n".join(lines)).replace("\\", "\\\\").replace('"', '\\"')
    return f'"""{text}\n"""'


def _pin(package: str) -> tuple[str, str | None]:
    wanted = Requirement(package)
    exact = (s.version for s in wanted.specifier if s.operator == "==" and "*" not in s.version)
    return wanted.name, next(exact, None)


def module(repro: Repro) -> str:
    issue, words = repro.issue, re.findall(r"[A-Za-z0-9]+", repro.name) or ["repro"]
    source = Path(__file__).with_suffix(".py.jinja").read_text()
    template: jinja2.Template = jinja2.Template(
        source, trim_blocks=True, keep_trailing_newline=True
    )
    script = repro.script.removesuffix("\n") + "\n"
    return template.render(
        docstring=_docstring(repro),
        name="Test" + "".join(word[0].upper() + word[1:] for word in words),
        test="_".join(words).lower(),
        script=_literal(script),
        files=[(repr(f.path), repr(f.data)) for f in repro.files if f.data is not None],
        executables=[repr(f.path) for f in repro.files if f.executable and f.data is not None],
        ending="" if _LEAVES_BY_ITSELF.search(script) else f" + {_FINISH.encode()!r}",
        timeout=math.ceil(issue.timeout) + _IMPORT_SECONDS,
        device=repr(issue.devices[0].value),
        variables=issue.env and repr(issue.env),
        packages=issue.packages and repr([_pin(package) for package in issue.packages]),
        needs=repr(f"needs {', '.join(issue.packages)}"),
        runs=passes_needed(issue),
        watches=not issue.provoked,
    )
