"""The pytest plugin's entry point. Every pytest run loads it, so it stays light and idle."""

import os
from fnmatch import fnmatch
from pathlib import Path

import pytest

from paddle_repros.storage.discovery import METADATA, SCRIPT


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("paddle-repros", "running repros on real Paddle builds")
    for name, metavar, text in [
        ("matrix", "NAME|FILE", "the builds to run on"),
        ("env", "NAME", "run on this environment"),
        ("wheel", "PATH|URL", "run on this wheel"),
        ("image", "IMAGE", "run on this image"),
        ("python", "PATH", "run on this interpreter or virtual environment"),
        ("api", "NAME", "only repros that use this API"),
        ("area", "AREA", "only repros with this tag"),
        ("present-on", "VERSION", "only the bugs of this release"),
        ("changed", "DIFF", "only what a diff, a checkout or a revision of Paddle bears on"),
        ("source", "NAME=SOURCE", "take an environment's Paddle from your wheel, index or image"),
    ]:
        group.addoption(f"--paddle-{name}", action="append", default=[], metavar=metavar, help=text)
    group.addoption("--paddle-fresh", action="store_true", help="a new interpreter for each repro")
    group.addoption("--paddle-json", type=Path, metavar="FILE", help="write the results here")


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    if (
        path := early_config.known_args_namespace.paddle_json
    ):  # before a usage error can end the run
        from paddle_repros.storage.outputs import withdraw  # 7 ms that other projects must not pay

        withdraw([path])


def pytest_configure(config: pytest.Config) -> None:
    is_worker = hasattr(config, "workerinput")
    named = config.args_source != pytest.Config.ArgsSource.INVOCATION_DIR and not is_worker
    ours = {arg: found for arg in config.args if named and (found := _repros_in(config, arg))}
    if ours or "paddle_repros_plan" in getattr(config, "workerinput", {}):
        # The harness takes 50 ms to import, which other projects' tests must not pay.
        from paddle_repros.pytest_plugin import session

        session.start(config, ours)


def _repros_in(config: pytest.Config, argument: str) -> tuple[Path, bool] | None:
    """The folder that an argument names, if it is one of repros, and whether it has tests too.

    Repros that lie deep in a folder of tests are that project's fixtures, and are left alone.
    """
    path = config.invocation_params.dir / argument.partition("::")[0]
    if path.name in (METADATA, SCRIPT):
        path = path.parent
    if _is_repro(path):
        return path, False
    if not path.is_dir():
        return None
    near = any(_is_repro(metadata.parent) for metadata in path.glob(f"*/{METADATA}"))
    deep, patterns = False, config.getini("python_files")
    for _, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if METADATA in files and SCRIPT in files:
            deep, folders[:] = True, []
        elif any(fnmatch(name, pattern) for name in files for pattern in patterns):
            return (path, True) if near else None
    return (path, False) if near or deep else None


def _is_repro(folder: Path) -> bool:
    return os.path.isfile(folder / METADATA) and os.path.isfile(folder / SCRIPT)
