"""From confirmed signs, and from two lists of APIs, to the entries of a report."""

from collections.abc import Iterator, Sequence

from paddle_repros.model.comparison import Difference, Kind
from paddle_repros.model.repro import digest_of
from paddle_repros.probes import scripts
from paddle_repros.probes.answers import Mismatch
from paddle_repros.probes.causes import Cause
from paddle_repros.probes.distributions import Shift
from paddle_repros.probes.examples import Api, Surface
from paddle_repros.probes.signs import Sign
from paddle_repros.probes.trial import Trial

_OUTLINED = 64
_MOST_OTHERS = 20


def _id(api: str, kind: Kind, evidence: object) -> str:
    """It changes when the difference spreads or alters, so a waiver covers only what was waived."""
    return f"{api}:{kind}:{digest_of(evidence)[:6]}"


def _outline(sign: Sign) -> object:
    """What came, roughly enough that rounding does not change it. Nothing, if it is not steady."""
    got, found = sign.got, sign.detail
    if got and got.is_fatal:
        return got.message
    if isinstance(found, Shift):
        return [f"{median:.2g}" for median in found.outline]
    steady = got and not sign.repeated and all(run.leaves == got.leaves for run in got.again)
    if not (isinstance(found, Mismatch) and found.got):
        return None
    values = [f"{v:.2g}" for v in found.got.values[:_OUTLINED].tolist()] if steady else []
    return found.got.dtype, found.got.shape, values


def _call(trial: Trial) -> str:
    inputs = (f"x{i}: {a.dtype}{list(a.shape)}" for i, a in enumerate(trial.probe.inputs))
    return "  # ".join(filter(None, (trial.code, ", ".join(inputs))))


def difference(cause: Cause, signs: Sequence[Sign]) -> Difference:
    first = signs[0]
    wanted, got = scripts.sides(first)
    call, *others = dict.fromkeys(_call(sign.trial) for sign in signs)
    evidence = sorted({(sign.trial.probe.key, sign.trial.route.name) for sign in signs})
    return Difference(
        _id(cause.api, cause.kind, (cause.what, evidence, _outline(first))),
        cause.api,
        cause.kind,
        cause.what,
        wanted,
        got,
        "" if first.trial.probe.model else scripts.script(first),
        call,
        tuple(others[:_MOST_OTHERS]),
        tuple(dict.fromkeys(sign.trial.route.name for sign in signs)),
        len({key for key, _ in evidence}),
    )


def of_script(name: str, source: str, kind: Kind, got: str) -> Difference:
    return Difference(_id(name, kind, (source, got)), name, kind, got, "its end", got, source)


def removals(old: Surface, new: Surface) -> Iterator[Difference]:
    for name, api in old.apis.items():
        home, _, short = name.rpartition(".")
        now = new.apis.get(name)
        if now is None and name not in new.names:
            check = f"assert hasattr({home}, {short!r}), '{name} is gone'"
            yield _removal(name, "the API", check)
        elif now and (gone := _lost_arguments(api, now)):
            check = (
                f"names = inspect.signature({name}).parameters\n"
                f"assert {gone[0]!r} in names, '{name} has lost its argument {gone[0]}'"
            )
            yield _removal(name, f"the argument {', '.join(gone)}", check, "import inspect\n")


def _lost_arguments(old: Api, new: Api) -> list[str]:
    if new.arguments is None or new.wrapped:
        return []
    return [argument for argument in old.arguments or () if argument not in new.arguments]


def _removal(name: str, what: str, check: str, imports: str = "") -> Difference:
    cause, script = what.split()[1], f"{imports}import paddle\n{check}\n"
    return Difference(
        _id(name, Kind.REMOVED, what), name, Kind.REMOVED, cause, what, "none", script
    )


def worst_first(found: Sequence[Difference]) -> list[Difference]:
    return sorted(found, key=lambda one: (list(Kind).index(one.kind), one.cause, one.api, one.id))
