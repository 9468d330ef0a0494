"""Results as plain text: the bug-by-release table, and the account of a surprise."""

import shlex
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from paddle_repros import paths
from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.text import printable
from paddle_repros.core.timeline import affected_text
from paddle_repros.core.versions import series
from paddle_repros.envs import matrix
from paddle_repros.errors import redact

SYMBOLS = {
    Outcome.REPRODUCED: "X",
    Outcome.PASSED: ".",
    Outcome.OTHER_FAILURE: "o",
    Outcome.FLAKY: "~",
    Outcome.NOT_APPLICABLE: "-",
    Outcome.UNAVAILABLE: "U",
    Outcome.NOT_RUN: "?",
}
_MOST_WORDY_COLUMNS = 6


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _word(result: Result) -> str:
    rate = f" {result.failed_runs}/{result.runs}" if result.outcome == Outcome.FLAKY else ""
    return f"{result.outcome}{rate}{' !' if result.surprise else ''}"


def table(results: Sequence[Result], repros: Sequence[Repro]) -> str:
    """Words for a few environments; for many, a sign for each release, grouped by series."""
    cells = {(result.repro, result.env): result for result in results}
    envs = list(dict.fromkeys(result.env for result in results))
    shown = {result.repro for result in results}
    wordy = len(envs) <= _MOST_WORDY_COLUMNS
    groups = [(k, list(names)) for k, names in groupby(envs, key=None if wordy else series)]

    def text(repro: Repro, env: str) -> str:
        result = cells.get((repro.name, env))
        if result is None:
            return " "
        return _word(result) if wordy else "!" if result.surprise else SYMBOLS[result.outcome]

    rows = [["", *(key if len(names) > 1 else names[0] for key, names in groups)]]
    for repro in (repro for repro in repros if repro.name in shown):
        label = repro.name + ("" if repro.issue.cause == "bug" else f" ({repro.issue.cause})")
        rows.append([label, *("".join(text(repro, env) for env in names) for _, names in groups)])
    legend = "  ".join(f"{sign} {outcome}" for outcome, sign in SYMBOLS.items())
    return columns(rows) + ("" if wordy else f"\n\n{legend}  ! surprise")


def summary(results: Sequence[Result], repros: Sequence[Repro]) -> str:
    builds = {result.env: str(result.build) for result in results if result.build}
    reasons = {(r.env, r.seen): None for r in results if r.outcome == Outcome.UNAVAILABLE}
    counts = Counter(result.outcome for result in results)
    tally = ", ".join(f"{counts[outcome]} {outcome}" for outcome in Outcome if counts[outcome])
    surprises = sum(bool(result.surprise) for result in results)
    if not any(outcome.ran for outcome in counts):
        tally = f"Nothing ran: {tally or 'no cell was selected'}"
    shown = {result.repro for result in results}
    seen = {result.repro for result in results if result.shows_bug}
    parts = [
        columns(list(builds.items())),
        table(results, repros),
        "\n".join(f"{env} is unavailable: {reason}" for env, reason in reasons),
        "\n".join(filter(None, (_unobserved(r) for r in repros if r.name in shown - seen))),
        f"{tally}; {surprises or 'no'} surprise{'' if surprises == 1 else 's'}",
    ]
    return printable("\n\n".join(filter(None, parts)))


def _unobserved(repro: Repro) -> str:
    """A pass says little until the script has been seen to fail, so say where it can be."""
    issue = repro.issue
    if not issue.affected or any(issue.affects(env.name) for env in matrix.releases()):
        return ""
    known = (env for env, _ in matrix.shipped().values() if env.name == env.version)
    where = next((env.name for env in known if issue.affects(str(env.version))), None)
    ways = f"with `--env {where}`, or on your own wheel of it" if where else "on a wheel"
    return (
        f"{repro.name}: its failure has not been observed. It is expected on no PyPI release "
        f"(affected: {affected_text(issue)}).\n  Run it {ways} with `--wheel PATH`."
    )


def repeat_command(repro: Repro, env: Env) -> str:
    root = Path(repro.folder).parent
    elsewhere = [] if root.resolve() == paths.REPROS else ["--repros", str(root)]
    words = ["paddle-repros", "run", repro.name, *elsewhere, *env.flags, "--fresh"]
    return shlex.join(map(redact, words))


def explain(result: Result, repro: Repro, env: Env) -> str:
    expected = str(result.expected or "not known")
    if result.expected == Outcome.REPRODUCED:
        expected += f" ({' or '.join(map(str, repro.issue.failure))})"
    lines = [
        f"{result.repro} on {result.env}: {result.surprise or result.outcome}",
        f"  expected: {expected}",
        f"  seen:     {_word(result).removesuffix(' !')} ({result.seen})",
    ]
    if result.workaround not in ("", "passed"):
        lines.append(f"  with --workaround: {result.workaround}")
    lines.append(f"  repeat:   {repeat_command(repro, env)}")
    if result.observation and result.outcome != Outcome.PASSED:
        tail = [line[:200] for line in result.observation.output.strip().splitlines()[-10:]]
        lines.append(textwrap.indent("\n".join(tail), "  | "))
    return printable("\n".join(lines).rstrip())
