"""Probes from a build's own docstring examples. They are read from it at run time."""

import ast
import contextlib
import doctest
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import msgspec

from paddle_repros.model.errors import Unavailable
from paddle_repros.model.observation import Ending
from paddle_repros.probes import arrays
from paddle_repros.probes.answers import Answer
from paddle_repros.probes.inside.surface import MEASURED
from paddle_repros.probes.pool import Job
from paddle_repros.probes.probe import TENSOR, Depth, Probe, Source
from paddle_repros.probes.side import Side
from paddle_repros.storage import kept

_BLOCK = re.compile(r"^( *)\.\. code-block:: *(?:python|pycon).*\n((?:\1 .*\n| *\n)+)", re.M)
_HOMES = (*MEASURED, "paddle.geometric", "paddle.nn.utils", "paddle.metric")
_MOST_OWN = 8
"""Calls of an API in its own examples."""
_MOST_IN_PASSING = 2
_PER_JOB = 60


class Api(msgspec.Struct, frozen=True):
    same_as: str
    """The first of its names."""
    arguments: list[str] | None
    wrapped: bool
    doc: str


class Surface(Answer, frozen=True):
    apis: dict[str, Api] = msgspec.field(default_factory=dict)
    names: frozenset[str] = frozenset()
    """All that the same modules hold, public or not."""


class _Array(msgspec.Struct, frozen=True):
    dtype: str
    shape: tuple[int, ...]
    data: bytes
    range: tuple[float, float] | None = None

    def made(self, seed: int) -> arrays.Input:
        if self.range:
            return arrays.within(self.dtype, self.shape, *self.range, seed)
        return arrays.Input(self.dtype, self.shape, self.data)


class Call(msgspec.Struct, frozen=True):
    api: str
    code: str
    inputs: list[_Array]

    def probe(self, source: Source, depth: Depth) -> Probe:
        inputs = tuple(one.made(seed) for seed, one in enumerate(self.inputs))
        return Probe(self.api, self.code, inputs, source, depth)


class Recorded(Answer, frozen=True):
    calls: tuple[Call, ...] = ()
    hindered: bool = False
    """A statement failed for want of memory or a file, so it may do more another day."""


def surface(side: Side) -> Surface:
    ((found,),) = side.pool.run([Job("surface", 1, {}, seconds=60)], Surface)
    if not (found and found.apis):
        raise Unavailable(f"{side.name} cannot list its APIs: {found and found.observation}")
    return found


def programs(doc: str) -> Iterator[str]:
    """Older releases write their examples without prompts."""
    for _, block in _BLOCK.findall(doc.expandtabs() + "\n"):
        text = textwrap.dedent(re.sub(r"(?m)^ *:name:.*\n|# *doctest:.*", "", block))
        with contextlib.suppress(ValueError, SyntaxError):
            if ">>>" in text:
                text = "".join(e.source for e in doctest.DocTestParser().get_examples(text))
            ast.parse(text)
            yield text


def record(
    side: Side, apis: Iterable[str], sources: list[tuple[str, str, bool]], seconds: float
) -> list[Recorded]:
    """Each source comes with the name to prefer for its API, and whether it may fail in part."""
    known = list(apis)
    parts = [sources[i : i + _PER_JOB] for i in range(0, len(sources), _PER_JOB)]
    jobs = [Job("record", len(p), {"programs": p, "apis": known}, True, seconds) for p in parts]
    answers = side.pool.run(jobs, Recorded, "reading calls")
    return [one or Recorded(Ending.STOPPED) for part in answers for one in part]


def probes(side: Side, apis: Mapping[str, Api]) -> list[Probe]:
    wanted = [name for name in apis if name.rpartition(".")[0] in _HOMES]
    owners: dict[str, str] = {}
    for name in wanted:
        owners |= {text: name for text in programs(apis[name].doc) if text not in owners}
    known = kept.read("examples", side.label, dict[str, Recorded]) or {}
    if todo := [text for text in owners if text not in known]:
        sources = [(text, owners[text], True) for text in todo]
        known |= zip(todo, record(side, wanted, sources, 10), strict=True)
        whole = {text: one for text, one in known.items() if one.finished and not one.hindered}
        kept.write("examples", side.label, whole)
    calls = [(name, call) for text, name in owners.items() for call in known[text].calls]
    return list(_chosen(calls, apis))


def _chosen(calls: list[tuple[str, Call]], apis: Mapping[str, Api]) -> Iterator[Probe]:
    def is_own(owner: str, call: Call) -> bool:
        return owner.rpartition(".")[2] == call.api.rpartition(".")[2]

    taken: Counter[str] = Counter()
    for owner, call in sorted(calls, key=lambda pair: not is_own(*pair)):
        if taken[call.api] < (_MOST_OWN if is_own(owner, call) else _MOST_IN_PASSING):
            probe = call.probe(Source.EXAMPLE, Depth.DYNAMIC)
            taken[call.api] += 1
            yield probe
            if taken[call.api] == 1 and call.api in apis:
                yield from _with_floats(probe, apis[call.api].doc)


def _with_floats(probe: Probe, doc: str) -> Iterator[Probe]:
    """Some examples pass integers where the documentation allows floats, and so a gradient."""
    if len(probe.inputs) == 1 and probe.inputs[0].dtype.startswith("int") and "float32" in doc:
        yield Probe(
            probe.api, probe.code, (probe.inputs[0].cast("float32"),), probe.source, Depth.DYNAMIC
        )


def under_aliases(found: Iterable[Probe], apis: Mapping[str, Api]) -> Iterator[Probe]:
    """A function's other names may go their own way in the next build."""
    first: dict[str, Probe] = {}
    for probe in found:
        if probe.api in apis and probe.code.startswith(f"{probe.api}("):
            first.setdefault(probe.api, probe)
    by_function = {apis[name].same_as: probe for name, probe in reversed(first.items())}
    for name, api in apis.items():
        probe = by_function.get(api.same_as)  # type: ignore[assignment]
        if probe and name not in first and not name.startswith(f"{TENSOR}."):
            code = name + probe.code.removeprefix(probe.api)
            yield Probe(name, code, probe.inputs, probe.source, Depth.DYNAMIC)
