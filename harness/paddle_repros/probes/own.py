"""Probes from the user's own script or saved model."""

import ast
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from paddle_repros.model.errors import InputError, Unavailable
from paddle_repros.model.repro import File
from paddle_repros.probes import arrays, examples
from paddle_repros.probes.probe import Depth, Probe, Source
from paddle_repros.probes.routes import Family, Route
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import MODEL_FOLDER, Trial
from paddle_repros.storage import files

MODEL_MB = 256
_SCRIPT_SECONDS = 120
_PROGRAMS = (".json", ".pdmodel")
_FREE_SIDE = 32
"""For a dimension that the model leaves open, other than the first."""
_INPUTS = Route(
    "inputs",
    Family.STATIC,
    "specs = paddle.jit.load(folder + '/model')._input_spec()\n"
    "out = [[np.array(s.shape, 'int64'), paddle.zeros([1], s.dtype)] for s in specs]\n",
    needs=None,
    once=True,
)


class Program(NamedTuple):
    name: str
    source: str


class Model(NamedTuple):
    name: str
    files: tuple[File, ...]


def read_script(path: Path) -> Program:
    source = files.read_input(path)
    try:
        ast.parse(source)
    except SyntaxError as error:
        raise InputError(f"{path}: line {error.lineno}: {error.msg}") from None
    return Program(path.name, source)


def read_model(path: Path) -> Model:
    """`path` is what was given to `paddle.jit.save`, or one of the files that it wrote."""
    stem = path.with_suffix("") if path.suffix in (*_PROGRAMS, ".pdiparams") else path
    suffixes = (*_PROGRAMS, ".pdiparams", ".pdiparams.info")
    found = {suffix: p for suffix in suffixes if (p := Path(f"{stem}{suffix}")).is_file()}
    if not found.keys() & set(_PROGRAMS):
        raise InputError(f"{path}: no saved model; there is no {stem.name}.json or .pdmodel")
    with files.naming(path):
        if sum(one.stat().st_size for one in found.values()) > MODEL_MB << 20:
            raise InputError(f"{path}: over the limit of {MODEL_MB} MB")
        held = [File(f"{MODEL_FOLDER}/model{end}", one.read_bytes()) for end, one in found.items()]
    return Model(stem.name, (File(MODEL_FOLDER, None), *held))


def run_script(program: Program, side: Side, apis: Iterable[str]) -> examples.Recorded:
    return examples.record(side, apis, [(program.source, "", False)], _SCRIPT_SECONDS)[0]


def of_script(program: Program, side: Side, apis: Iterable[str]) -> list[Probe]:
    recorded = run_script(program, side, apis)
    if not recorded.finished:
        raise Unavailable(f"{program.name} fails on {side.name}: {recorded.observation}")
    return [call.probe(Source.OWN, Depth.TRACED) for call in recorded.calls]


def of_model(model: Model, side: Side) -> Probe:
    asking = Trial(Probe(model.name, model.name, model=model.files), _INPUTS)
    side.run_alone([asking])
    answer = side[asking]
    if not (answer and answer.leaves):
        raise Unavailable(f"{side.name} cannot load {model.name}: {answer and answer.observation}")
    inputs = []
    for seed, (sides, like) in enumerate(zip(answer.leaves[::2], answer.leaves[1::2], strict=True)):
        shape = tuple(
            int(n) if n >= 0 else _FREE_SIDE if i else 1 for i, n in enumerate(sides.values)
        )
        low = -1 if np.dtype(like.dtype).kind == "f" else 0  # 0 and 1 are valid as any index
        inputs.append(arrays.within(like.dtype, shape, low, 1, seed))
    return Probe(model.name, model.name, tuple(inputs), Source.OWN, model=model.files)
