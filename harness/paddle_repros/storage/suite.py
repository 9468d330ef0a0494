"""One or more folders of repros, and choosing among them."""

import copy
import os
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from paddle_repros.model import references
from paddle_repros.model.errors import InputError, did_you_mean
from paddle_repros.model.repro import Repro
from paddle_repros.storage import discovery, folders, paths
from paddle_repros.storage.discovery import Found, State


class Suite:
    """The repros under `folders`. With none, or for `Suite.SHIPPED`, those of this package.

    Each call reads the disk anew, so a suite never holds an old script.
    """

    SHIPPED = discovery.SHIPPED

    def __init__(self, *folders: str | os.PathLike[str]) -> None:
        roots = map(discovery.root_of, folders)
        self.roots = list({root.resolve(): root for root in roots}.values()) or [paths.REPROS]
        self.chosen: frozenset[str] | None = None
        """All that `select` may give, once the suite has been narrowed."""
        self.spared: frozenset[str] | None = None
        """The APIs whose probes the narrowing leaves out, where it says anything of probes."""

    def only(self, names: Iterable[str], spared: Iterable[str] | None = None) -> "Suite":
        narrow = copy.copy(self)
        narrow.chosen, narrow.spared = (
            frozenset(names),
            None if spared is None else frozenset(spared),
        )
        return narrow

    def __repr__(self) -> str:
        return f"Suite({', '.join(repr(str(root)) for root in self.roots)})"

    @property
    def is_shipped(self) -> bool:
        return [root.resolve() for root in self.roots] == [paths.REPROS]

    @property
    def home(self) -> Path:
        """Where new repros and the history go: the first folder that is the user's own."""
        return _holder(next((root for root in self.roots if root != paths.REPROS), paths.REPROS))

    @property
    def history(self) -> Path:
        return paths.reports_for(self.home) / "history.jsonl"

    def names(self) -> list[str]:
        return [name for name, (_, f) in self._find().items() if f.state != State.DRAFT]

    def drafts(self) -> list[str]:
        return [name for name, (_, f) in self._find().items() if f.state == State.DRAFT]

    def select(self, wanted: str | Sequence[str] = ()) -> list[Repro]:
        """The repros that `wanted` names or cites, or all of them."""
        chooser = _Chooser(self.roots, self._find(each=len(self.roots) > 1))
        names = [name for typed in listed(wanted) for name in chooser.names_for(typed)]
        names = list(dict.fromkeys(names or chooser.everything))
        if self.chosen is not None and not (names := [n for n in names if n in self.chosen]):
            hint = "; `compare --changed` runs the probes that do" * (not self.chosen)
            raise InputError(f"no repro fits all of those at once{hint}")
        return [chooser.load(name) for name in names]

    def one(self, wanted: str) -> Repro:
        first, *others = self.select([wanted])
        if others:
            raise InputError(f"{wanted}: names {1 + len(others)} repros; give one")
        return first

    def _find(self, each: bool = False) -> dict[str, tuple[Path, Found]]:
        """With `each`, the others must not hide that one folder is empty."""
        known: dict[str, tuple[Path, Found]] = {}
        for root in self.roots:
            within, holder = discovery.find(root), _holder(root)
            if each and not within:
                raise InputError(f"{root}: holds no repro")
            for found in within:
                if holder != root:
                    found = found._replace(folder=Path(os.path.abspath(found.folder)))
                name = os.path.basename(os.path.abspath(found.folder))
                other = known.setdefault(name, (holder, found))[1]
                if other is not found and other.folder.resolve() != found.folder.resolve():
                    raise InputError(f"{found.folder}: has the same name as {other.folder}")
        return dict(sorted(known.items(), key=lambda item: discovery.natural(item[0])))


def _holder(root: Path) -> Path:
    """A repro that is named as the whole suite keeps its results where its own suite would."""
    return Path(os.path.abspath(root)).parent if (root / discovery.METADATA).exists() else root


def listed(value: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]) -> list[str]:
    """So that one name, given where a list was expected, is not read letter by letter."""
    return [os.fspath(v) for v in ([value] if isinstance(value, str | os.PathLike) else value)]


class _Chooser:
    def __init__(self, roots: Sequence[Path], known: dict[str, tuple[Path, Found]]) -> None:
        self._where, self._known = ", ".join(map(str, roots)), known
        self.everything = [name for name, (_, f) in known.items() if f.state != State.DRAFT]

    def load(self, name: str) -> Repro:
        root, found = self._known[name]
        if found.state == State.DRAFT:
            raise InputError(
                f"{found.folder}: still a draft; finish it with `paddle-repros try --save`"
            )
        if found.state == State.BROKEN:
            raise InputError(f"{found.folder}: {found.problem}")
        return folders.load(found.folder, root)

    @cached_property
    def _all(self) -> list[Repro]:
        return [self.load(name) for name in self.everything]

    def names_for(self, typed: str) -> list[str]:
        if typed in self._known:
            return [typed]
        if references.citation(typed):
            if citing := [repro.name for repro in self._all if repro.issue.cites(typed)]:
                return citing
            raise InputError(f"{self._where}: no repro cites {typed}")
        path = Path(re.sub(r"/(repro\.py|issue\.toml)$", "", typed.strip()))
        if "/" in typed and path.exists():
            under = path.resolve()
            within = (n for n in self._known if self._folder(n).is_relative_to(under))
            if names := [n for n in within if n in self.everything or self._folder(n) == under]:
                return names
            raise InputError(
                f"{path}: not in {self._where}; name the folder that holds it with --repros"
            )
        number = references.number(path.name)
        name = f"issue-{number}" if number else path.name
        for spelling in (name, name.removeprefix("repro-")):
            if spelling in self._known:
                return [spelling]
        raise InputError(f"{self._where}: no repro {name!r}{did_you_mean(name, self._known)}")

    def _folder(self, name: str) -> Path:
        return self._known[name][1].folder.resolve()
