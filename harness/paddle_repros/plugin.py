"""The pytest plugin's entry point. It stays light, since every pytest run loads it."""

from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from paddle_repros.running.cells import Plan


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("paddle-repros", "running repros on real Paddle builds")
    group.addoption("--paddle-matrix", metavar="NAME|FILE", help="the builds to run on")
    for name, metavar, text in [
        ("env", "NAME", "run on this environment"),
        ("wheel", "PATH|URL", "run on this wheel"),
        ("image", "IMAGE", "run on this image"),
        ("source", "NAME=SOURCE", "take an environment's Paddle from your wheel, index or image"),
    ]:
        group.addoption(f"--paddle-{name}", action="append", default=[], metavar=metavar, help=text)
    group.addoption("--paddle-fresh", action="store_true", help="a new interpreter for each repro")
    group.addoption("--paddle-json", type=Path, metavar="FILE", help="write the results here")


def pytest_configure(config: pytest.Config) -> None:
    if encoded := getattr(config, "workerinput", {}).get("paddle_repros_plan"):
        import msgspec

        from paddle_repros.running.cells import Plan

        plan, config.args = msgspec.msgpack.decode(encoded, type=tuple[Plan, list[str]])
        run_cells(config, plan)
    elif not config.pluginmanager.has_plugin("paddle-repros-command"):
        _take_repro_arguments(config)


def run_cells(config: pytest.Config, plan: "Plan") -> None:
    from paddle_repros import progress
    from paddle_repros.running.pytest_cells import Cells

    progress.bypass_capture()
    config.pluginmanager.register(Cells(plan))


def _repro_folder(config: pytest.Config, argument: str) -> Path | None:
    """The folder that an argument names, if that is a repro or holds repros."""
    path = config.invocation_params.dir / argument.partition("::")[0]
    if path.name in ("issue.toml", "repro.py") and path.exists():
        path = path.parent
    ours = (path / "issue.toml").exists() or next(path.glob("*/issue.toml"), None)
    return path if ours else None


def _holds_tests(config: pytest.Config, folder: Path) -> bool:
    return any(next(folder.rglob(pattern), None) for pattern in config.getini("python_files"))


def _take_repro_arguments(config: pytest.Config) -> None:
    """Cells come from a plan, not from pytest's walk, so that remote workers need no files."""
    ours = {arg: folder for arg in config.args if (folder := _repro_folder(config, arg))}
    if not ours:
        return
    from paddle_repros.errors import Exit, InputError
    from paddle_repros.files import check_writable
    from paddle_repros.running.pytest_results import Gatherer
    from paddle_repros.running.pytest_summary import Summary

    try:
        check_writable(config.option.paddle_json)
        plan = _plan(config, ours)
    except InputError as error:
        pytest.exit(str(error), int(Exit.BAD_INPUT))
    mixed = [arg for arg, folder in ours.items() if _holds_tests(config, folder)]
    config.args = [arg for arg in config.args if arg not in ours or arg in mixed]
    gatherer = Gatherer(plan)
    config.pluginmanager.register(gatherer)
    config.pluginmanager.register(Summary(gatherer, config.option.paddle_json))
    run_cells(config, plan)


def _plan(config: pytest.Config, folders: dict[str, Path]) -> "Plan":
    from paddle_repros import corpus
    from paddle_repros.envs.selection import select
    from paddle_repros.running.cells import Plan

    wanted = [
        (repro, argument.partition("::")[2])
        for argument, folder in folders.items()
        for repro in (
            [corpus.load(folder)] if (folder / corpus.METADATA).exists() else corpus.select(folder)
        )
    ]
    option = config.option
    pinned = [env for _, env in wanted if env]
    supplied = option.paddle_wheel, option.paddle_image, option.paddle_source
    names = option.paddle_env or (
        pinned if len(pinned) == len(wanted) and not any(supplied) else []
    )
    envs = select(option.paddle_matrix, names, *supplied)
    only = {(repro.name, name or env.name) for repro, name in wanted for env in envs}
    repros = list({repro.folder: repro for repro, _ in wanted}.values())
    return Plan(repros, envs, option.paddle_fresh, only=frozenset(only) if pinned else None)
