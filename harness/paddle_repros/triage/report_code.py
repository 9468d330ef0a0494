"""The Python code in a bug report: fenced, pasted bare, at a prompt, or run into one line."""

import ast
import keyword
import re
import textwrap
import warnings
from collections.abc import Iterator

from markdown_it import MarkdownIt

_MOST_CHARACTERS = 200_000
"""Code is looked for this far into a report. GitHub allows 65,536."""
_PROMPT = re.compile(r"^(?:>>> ?|\.\.\. ?|In \[\d*\]: ?| {3,}\.\.\.: ?)")
_CODE_START = re.compile(
    r"(?:(?:import|from|def|class|for|while|if|with|try|assert|return|del)\b|@\w|#"
    r"|[A-Za-z_][\w.\[\]:, -]{0,80}(?:[-+*/]?=(?!=)|\())",
    re.ASCII,
)
_CONTINUES = re.compile(r"$|\s|[)\]}]|(else|elif|except|finally)\b")
_OPENING = re.compile(r"(?:from paddle[\w.]* import|import paddle|import numpy)")
_TOKEN = re.compile(r"""("[^"]{0,2000}"|'[^']{0,2000}'|\w+|\S)""")
_INLINE = re.compile(r"(?<!`)(`{1,2}|```(?!\w*\n))([^`]{1,20000})\1(?!`)")
_JOINERS = {"and", "or", "not", "in", "is", "if", "else", "for", "as"}
_MOST_CONTINUATION_LINES = 40


def _parse(code: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _is_code(code: str) -> bool:
    """A word or a `label: value` line parses too, but does nothing."""
    tree = _parse(code)
    acts = (ast.Call, ast.Import, ast.ImportFrom, ast.Assign, ast.AugAssign, ast.FunctionDef)
    return tree is not None and any(isinstance(node, acts) for node in ast.walk(tree))


def _statement_end(lines: list[str], start: int) -> int:
    """Past the statement's decorators, brackets and indented block."""
    depth = unindented = 0
    for end in range(start + 1, len(lines)):
        previous = lines[end - 1]
        depth += sum(map(previous.count, "([{")) - sum(map(previous.count, ")]}"))
        if not _CONTINUES.match(lines[end]):
            unindented += 1
            is_open = depth > 0 or previous.startswith("@")
            if not is_open or unindented > _MOST_CONTINUATION_LINES:
                return end
    return len(lines)


def _statements(text: str) -> Iterator[str]:
    """The statements among prose and output; an empty string for each line that is neither."""
    lines = text.split("\n")
    if any(_PROMPT.match(line) for line in lines if line.startswith((">>>", "In ["))):
        lines = [_PROMPT.sub("", line) for line in lines if _PROMPT.match(line)]
    start = 0
    while start < len(lines):
        line, end = lines[start], start + 1
        if line.strip() and not line.startswith("# "):
            stop = _statement_end(lines, start) if _CODE_START.match(line) else start
            block = "\n".join(lines[start:stop]).rstrip()
            if _is_code(block):
                yield block
                end = stop
            else:
                yield ""
        start = end


def _split_flat(line: str) -> Iterator[str]:
    """Put back the line breaks: one falls where a name follows a complete expression."""
    depth, start, previous = 0, 0, ""
    for token in _TOKEN.finditer(line):
        word = token[1]
        complete = previous[-1:] in (")", "]", "}", '"', "'") or previous[-1:].isalnum()
        complete = (complete or previous.endswith("_")) and (
            not keyword.iskeyword(previous) or previous in ("True", "False", "None")
        )
        continues = word in _JOINERS or (
            word == "import" and re.fullmatch(r"\s*from \S+\s*", line[start : token.start(1)][:300])
        )
        if word == "#" or (not depth and complete and word[0].isalpha() and not continues):
            yield line[start : token.start()].strip()
            start = token.start()
        if word == "#":
            return
        depth = max(0, depth + (word in "([{") - (word in ")]}"))
        previous = word
    yield line[start:].strip()


def _unflatten(text: str) -> str:
    found = _OPENING.search(text)
    if not found:
        return ""
    tail = re.split(r"Traceback \(most recent|-{20}", text[found.start() :])[0]
    pieces = (piece for line in tail.splitlines() for piece in _split_flat(line))
    return "\n".join(piece for piece in pieces if _CODE_START.match(piece) and _is_code(piece))


def _runs(text: str) -> Iterator[str]:
    run: list[str] = []
    for statement in (*_statements(textwrap.dedent(text)), ""):
        if statement:
            run.append(statement)
        elif run:
            yield "\n".join(run)
            run = []


def find_code(text: str) -> str | None:
    """The longest piece of code that uses Paddle, preferring one that imports it."""
    text = text[:_MOST_CHARACTERS]
    blocks = [t.content for t in MarkdownIt().parse(text) if t.type in ("fence", "code_block")]
    # Markdown would join the lines of code that was put between single backticks.
    inline = [found[2].strip() for found in _INLINE.finditer(text)]
    blocks += [*inline, "\n".join(filter(_is_code, inline))]
    whole = [code for block in blocks if _is_code(code := textwrap.dedent(block).strip())]
    for candidates in (whole, [run for part in (*blocks, text) for run in _runs(part)]):
        if found := [c for c in candidates if re.search(r"^(import|from) paddle", c, re.MULTILINE)]:
            return max(found, key=len) + "\n"
        whole = [*whole, *candidates]
    found = [
        c for c in (*whole, _unflatten(text)) if re.search(r"\b(paddle|fluid)\b", c) and "\n" in c
    ]
    return max(found, key=lambda c: (bool(_OPENING.match(c)), len(c))) + "\n" if found else None
