"""The plan for the folders that pytest was pointed at."""

import contextlib
import dataclasses
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from paddle_repros.envs import selection
from paddle_repros.envs.selection import Choice
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import with_products
from paddle_repros.model.errors import InputError, did_you_mean
from paddle_repros.model.progress import log
from paddle_repros.storage.suite import Suite
from paddle_repros.workflows.choosing import select

__all__ = ["Choice", "Plan", "collect"]


@contextlib.contextmanager
def collect(
    wanted: Sequence[tuple[Path, str]], choice: Choice, fresh: bool, **narrowing: Any
) -> Iterator[Plan]:
    """`wanted` has each folder, with the environment that its id names, if any."""
    folders = [Path(os.path.abspath(folder)) for folder, _ in wanted]
    suite = select(Suite(*folders), **narrowing)
    repros = suite.select()
    for draft in suite.drafts():
        log.warning("%s is still a draft, and is not run", draft)
    pinned = [env for _, env in wanted if env]
    supplied = choice.supplies or choice.sources
    if len(pinned) == len(wanted) and not (choice.names or supplied):
        choice = dataclasses.replace(choice, names=pinned)
    chosen = selection.choose(choice)
    names = [env.name for env in chosen]
    for name in set(pinned) - set(names):
        raise InputError(
            f"{name}: no selected environment has that name{did_you_mean(name, names)}"
        )
    only = frozenset(
        (repro.name, name)
        for folder, (_, env) in zip(folders, wanted, strict=True)
        for repro in repros
        if pinned and Path(repro.folder).is_relative_to(folder)
        for name in ([env] if env else names)
    )
    with selection.resolved(chosen) as envs:
        yield with_products(Plan(repros, envs, fresh, only=only or None))
