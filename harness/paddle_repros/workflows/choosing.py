"""Narrowing a suite: by text, API, area, release, or a diff of Paddle's source."""

import os
import re
from collections.abc import Callable, Iterable, Sequence

from paddle_repros.envs import matrix
from paddle_repros.model.errors import InputError, did_you_mean
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Expectation
from paddle_repros.model.uses import ROUTES
from paddle_repros.rules import apis as names
from paddle_repros.rules.expectations import expectation
from paddle_repros.rules.impact import impact
from paddle_repros.storage import uses
from paddle_repros.storage.suite import Suite, listed
from paddle_repros.workflows.running import Location, Names


def select(
    suite: Suite | None = None,
    *,
    text: str | None = None,
    apis: Names = (),
    areas: Names = (),
    present_on: str | None = None,
    changed: Location | None = None,
) -> Suite:
    """The part of `suite` that fits all that is given, and any one of several APIs or areas."""
    suite = suite or Suite()
    if text is None and present_on is None and changed is None and not (apis or areas):
        return suite
    every = suite.select()
    fitting = [_with_api(every, api) for api in listed(apis)]
    wanted = [set().union(*fitting)] if apis else []
    wanted += [set().union(*(_in_area(every, area) for area in listed(areas)))] if areas else []
    wanted += [_with_text(every, text)] if text is not None else []
    wanted += [_present_on(every, present_on)] if present_on is not None else []
    probed = (
        {api for api in uses.of_probes() if any(names.fits(api, a) for a in listed(apis))}
        if apis
        else None
    )
    if changed is not None:
        borne, near = borne_on(every, changed)
        wanted.append(borne)
        probed = near if probed is None else probed & near
    chosen = set.intersection(*wanted)
    if not (chosen or (changed is not None and probed and len(wanted) == 1)):
        raise InputError("no repro fits all of those at once")
    return suite.only(chosen, set(uses.of_probes()) - probed if probed else None)


def borne_on(repros: Sequence[Repro], changed: Location) -> tuple[set[str], set[str]]:
    """Repros, and probed APIs. A repro that was never traced may use anything."""
    from paddle_repros.storage import diffs  # few commands need unidiff

    traced = {repro.name: seen for repro in repros if (seen := uses.of_repro(repro))}
    probed = uses.of_probes()
    found = impact(diffs.read(os.fspath(changed)), traced | probed)
    if not found.names:
        what = f"nothing was seen to use {_some(found.unused)}" if found.unused else ""
        raise InputError(f"--changed: {what or 'the diff touches nothing that Paddle is built of'}")
    if found.general:
        log.info("everything is selected, as anything may use %s", _some(found.general))
    elif found.unused:
        log.warning("nothing was seen to use %s", _some(found.unused))
    if untraced := {repro.name for repro in repros} - set(traced):
        log.info("%d repros are selected for want of a trace; see `trace`", len(untraced))
    apis = set(probed) if ROUTES in found.names else found.names & set(probed)
    return (found.names & set(traced)) | untraced, apis


def _some(things: Sequence[str]) -> str:
    return ", ".join(things[:3]) + f" and {len(things) - 3} more" * (len(things) > 3)


def _those(repros: Sequence[Repro], fits: Callable[[Repro], object]) -> set[str]:
    return {repro.name for repro in repros if fits(repro)}


def _or_refuse(found: set[str], option: str, typed: str, known: Iterable[str]) -> set[str]:
    if not found:
        raise InputError(f"{option} {typed}: no repro fits{did_you_mean(typed, set(known))}")
    return found


def _with_api(repros: Sequence[Repro], typed: str) -> set[str]:
    used = {}
    for repro in repros:
        seen = uses.of_repro(repro)
        used[repro.name] = [
            *names.called(repro.script, seen),
            *(names.reached(seen) if seen else ()),
        ]
    known = {api for apis in used.values() for api in apis}
    fitting = {api for api in known if names.fits(api, typed)}
    found = _those(repros, lambda repro: not fitting.isdisjoint(used[repro.name]))
    short = (api.rpartition(".")[2] for api in known)
    return _or_refuse(found, "--api", typed if found else typed.rpartition(".")[2], short)


def _in_area(repros: Sequence[Repro], typed: str) -> set[str]:
    found = _those(repros, lambda repro: typed.casefold() in map(str.casefold, repro.issue.areas))
    return _or_refuse(found, "--area", typed, (area for r in repros for area in r.issue.areas))


def _text_of(repro: Repro) -> str:
    issue = repro.issue
    parts = [repro.name, issue.title, issue.upstream, *issue.duplicates, *issue.areas, issue.kind]
    parts += [*map(str, issue.failure), issue.workaround.summary if issue.workaround else ""]
    return " ".join(filter(None, [*parts, repro.script])).casefold()


def _with_text(repros: Sequence[Repro], typed: str) -> set[str]:
    """Every word must be there. `cross_entropy` finds "cross entropy" and CrossEntropyLoss."""
    words = [re.escape(word).replace("_", "[_ ]?") for word in typed.casefold().split()]
    found = _those(repros, lambda r: words and all(re.search(w, _text_of(r)) for w in words))
    known = (word for repro in repros for word in re.findall(r"\w+", _text_of(repro)))
    return _or_refuse(found, "-k", typed, known)


def _present_on(repros: Sequence[Repro], typed: str) -> set[str]:
    env = matrix.choose(None, [typed])[0].env
    if not env.version:
        raise InputError(f"--present-on {typed}: not a release; run the repros on it to find out")
    found = _those(
        repros, lambda r: expectation(r.issue, env.version, env.device) == Expectation.BUG
    )
    return _or_refuse(found, "--present-on", typed, ())
