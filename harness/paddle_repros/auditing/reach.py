"""The calls of a whole project, and the triggers that each may meet."""

import gc
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from paddle_repros.auditing import sources
from paddle_repros.auditing.calls import Call, Reader
from paddle_repros.auditing.imports import Exports
from paddle_repros.auditing.sources import Source, Unread
from paddle_repros.auditing.triggers import MODES, Fit, Judged, judge, modes_of
from paddle_repros.auditing.values import TENSOR
from paddle_repros.model.repro import Repro
from paddle_repros.model.trigger import Mode, Trigger
from paddle_repros.model.uses import Signature

_ANYONES = re.compile(
    r"__\w+|all|any|argm..|argsort|astype|clip|copy|count|cumsum|cumprod|dot|flatten|index|item"
    r"|max|mean|min|nonzero|pow|prod|r?split|reshape|round|sort|squeeze|std|sum|take|to|tolist|trace"
    r"|transpose|var|view|add|equal|expand|scale|shape|size|slice|stack|unique|numpy|clone|cast|log"
)
"""Methods that lists, strings, NumPy and the like have too, and that prove no tensor."""


class Reached(NamedTuple):
    repro: Repro
    call: Call
    judged: Judged


class Project(NamedTuple):
    reached: list[Reached]
    files: int
    unread: list[Unread]


class _Index:
    """Triggers under every name of their API."""

    def __init__(self, repros: Sequence[Repro], signatures: Sequence[Signature]) -> None:
        self.signatures = {name: one for one in signatures for name in one.names}
        self.triggers: defaultdict[str, list[tuple[Repro, Trigger]]] = defaultdict(list)
        for repro in repros:
            for trigger in repro.issue.trigger:
                for name in self._names(trigger.api):
                    self.triggers[name].append((repro, trigger))
        methods = {n.removeprefix(f"{TENSOR}.") for n in self.triggers if n.startswith(TENSOR)}
        methods = {name for name in methods if f"{TENSOR}.{name}" in self.signatures}
        self.methods = {name for name in methods if not _ANYONES.fullmatch(name)}
        self.methods |= {end for ends in MODES.values() for end in ends} - {"grad", "fit"}

    def _names(self, api: str) -> set[str]:
        names = {api, *(self.signatures[api].names if api in self.signatures else ())}
        home, _, short = api.rpartition(".")
        return names | {f"{TENSOR}.{short}"} if home in ("paddle", "paddle.linalg") else names


def read(
    paths: Sequence[Path], repros: Sequence[Repro], signatures: Sequence[Signature]
) -> Project:
    files, index = sources.find(paths), _Index(repros, signatures)
    collecting = gc.isenabled()
    gc.disable()  # trees hold no cycles, and collections would double the time
    try:
        calls, unread = _calls(files, index)
    finally:
        gc.enable() if collecting else None
    return Project(
        [one for own in _by_file(calls) for one in _reached(*own, index)], len(files), unread
    )


def _calls(files: Sequence[Path], index: _Index) -> tuple[list[list[Call]], list[Unread]]:
    exports, parsed, unread = Exports(), [], []
    for path in files:
        parts = list(sources.read(path))
        unread += [part for part in parts if isinstance(part, Unread)]
        parsed.append([part for part in parts if isinstance(part, Source)])
        for source in parsed[-1]:
            exports.add(source)
    calls, known = [], index.signatures.keys() | index.triggers.keys()
    for own in (own for own in parsed if any(map(exports.leads_to_paddle, own))):
        reader = Reader(exports, known, index.methods)
        try:
            for source in own:
                reader.read(source)
        except RecursionError:
            unread.append(Unread(str(own[0].path), "nested too deeply"))
        calls.append(reader.calls)
    return calls, unread


def _by_file(calls: Sequence[list[Call]]) -> Iterator[tuple[list[Call], dict[Mode, bool]]]:
    modes = [{mode for api in {c.api for c in own} for mode in modes_of(api)} for own in calls]
    anywhere = set().union(*modes)
    for own, here in zip(calls, modes, strict=True):
        yield own, {mode: mode in here for mode in anywhere}


def _reached(calls: Sequence[Call], modes: dict[Mode, bool], index: _Index) -> Iterator[Reached]:
    for call in (call for call in calls if call.api in index.triggers):
        best: dict[str, Reached] = {}
        for repro, trigger in index.triggers[call.api]:
            signature = index.signatures.get(trigger.api) or index.signatures.get(call.api)
            judged = _with_needs(judge(call, trigger, signature, modes), repro)
            if repro.name not in best or judged.fit > best[repro.name].judged.fit:
                best[repro.name] = Reached(repro, call, judged)
        yield from best.values()


def _with_needs(judged: Judged, repro: Repro) -> Judged:
    """What the repro itself needs in order to fail, the project would need too."""
    issue = repro.issue
    needs = [f"{package} is installed" for package in issue.packages]
    needs += [f"{name} is {value}" for name, value in issue.env.items()]
    needs += [f"what it loads is from {issue.producer.env}"] if issue.producer else []
    return (
        Judged(Fit.POSSIBLE, f"if {', and '.join(needs)}")
        if needs and judged.fit == Fit.LIKELY
        else judged
    )
