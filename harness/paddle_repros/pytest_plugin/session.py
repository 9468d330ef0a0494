"""Setting pytest up to run the repros that it was pointed at."""

import contextlib
import dataclasses
import logging
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

import pytest

from paddle_repros.execution.pytest_side.cells import Cells, plan_sent_to
from paddle_repros.execution.pytest_side.gathering import Gatherer
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.progress import log
from paddle_repros.pytest_plugin.summary import Summary
from paddle_repros.pytest_plugin.verdicts import Verdicts
from paddle_repros.storage import outputs
from paddle_repros.workflows.collecting import Choice, Plan, collect


def start(config: pytest.Config, ours: Mapping[str, tuple[Path, bool]]) -> None:
    """`ours` has each argument's folder, and whether that holds ordinary tests too."""
    _log_past_capture(config)
    plan = plan_sent_to(config)
    if plan is None:
        try:
            plan = _plan(config, ours)
        except InputError as error:
            pytest.exit(str(error), int(Exit.BAD_INPUT))
        config.args = [arg for arg in config.args if arg not in ours or ours[arg][1]]
        gatherer = Gatherer(plan)
        for plugin in (gatherer, Summary(gatherer, config.option.paddle_json), _OtherHosts()):
            config.pluginmanager.register(plugin)
    config.pluginmanager.register(Cells(plan))
    config.pluginmanager.register(Verdicts())


def _plan(config: pytest.Config, ours: Mapping[str, tuple[Path, bool]]) -> Plan:
    option = config.option
    outputs.check(filter(None, [option.paddle_json]), option.paddle_matrix + option.paddle_wheel)
    matrix, present_on, changed = (_one(config, n) for n in ("matrix", "present-on", "changed"))
    debugging = getattr(option, "usepdb", False) or getattr(option, "trace", False)
    if debugging and len(ours) == len(config.args) and not any(t for _, t in ours.values()):
        raise InputError(
            "--pdb and --trace cannot reach a repro, which runs in its build's own Python; "
            "use `paddle-repros debug REPRO --pdb`, or -s to see its output"
        )
    supplied = option.paddle_wheel, option.paddle_image, option.paddle_source, option.paddle_python
    choice = Choice(matrix, option.paddle_env, *supplied)
    wanted = [(folder, argument.partition("::")[2]) for argument, (folder, _) in ours.items()]
    stack = contextlib.ExitStack()
    config.add_cleanup(stack.close)
    narrowing = {"apis": option.paddle_api, "areas": option.paddle_area}
    narrowing |= {"present_on": present_on, "changed": changed}
    return stack.enter_context(collect(wanted, choice, option.paddle_fresh, **narrowing))


def _one(config: pytest.Config, name: str) -> str | None:
    value, *more = config.getoption(f"--paddle-{name}") or [None]
    if more or value == "":
        raise InputError(f"--paddle-{name}: takes one value")
    return cast("str | None", value)


def _log_past_capture(config: pytest.Config) -> None:
    """An install takes minutes, so its progress goes to the terminal at once."""
    stream = os.fdopen(os.dup(2), "w", errors="backslashreplace")
    handler, level = logging.StreamHandler(stream), log.level
    log.addHandler(handler)
    log.setLevel(logging.INFO)

    def restore() -> None:
        log.removeHandler(handler)
        log.setLevel(level)
        stream.close()

    config.add_cleanup(restore)


class _OtherHosts:
    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, config: pytest.Config, specs: Sequence[Any]) -> None:
        if config.args or all(spec.popen and not spec.chdir for spec in specs):
            return
        # xdist refuses to send another host any argument that is a path here. None is needed.
        option = config.option
        args = [f"-k={option.keyword}", *(f"--deselect={d}" for d in option.deselect or ())]
        args += ["--runxfail"] * option.runxfail
        config.invocation_params = dataclasses.replace(config.invocation_params, args=tuple(args))
