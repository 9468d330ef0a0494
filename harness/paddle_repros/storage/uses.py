"""What each repro, and the probes of each API, were seen to use: reports/uses/."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from paddle_repros.model.repro import Repro
from paddle_repros.model.uses import Signature, Uses
from paddle_repros.storage import formats, paths
from paddle_repros.storage.files import write_text

_PROBES = paths.reports_for(paths.REPROS) / "uses-of-probes.json"
_SIGNATURES = _PROBES.with_name("signatures.json")


class _OfRepro(msgspec.Struct):
    format: int
    script_digest: str
    env: str
    uses: Uses


class _OfProbes(msgspec.Struct):
    format: int
    env: str
    apis: dict[str, Uses]


class _Signatures(msgspec.Struct):
    format: int
    signatures: list[Signature]


def _path(repro: Repro) -> Path:
    return paths.reports_for(Path(repro.root)) / "uses" / f"{repro.name}.json"


def of_repro(repro: Repro) -> Uses | None:
    """None unless this very script has been traced."""
    path = _path(repro)
    stored = formats.read_json(path, _OfRepro) if path.exists() else None
    return stored.uses if stored and stored.script_digest == repro.digest else None


def of_probes() -> dict[str, Uses]:
    return formats.read_json(_PROBES, _OfProbes).apis if _PROBES.exists() else {}


def signatures() -> list[Signature]:
    return formats.read_json(_SIGNATURES, _Signatures).signatures if _SIGNATURES.exists() else []


def keep_signatures(found: list[Signature]) -> None:
    text = msgspec.json.encode(_Signatures(formats.JSON_FORMAT, found)).decode()
    write_text(_SIGNATURES, text.replace('],[["paddle.', '],\n[["paddle.') + "\n")


def keep(repro: Repro, env: str, uses: Uses) -> None:
    stored = _OfRepro(formats.JSON_FORMAT, repro.digest, env, uses)
    write_text(_path(repro), msgspec.json.encode(stored).decode() + "\n")


def keep_probes(env: str, apis: Mapping[str, Uses]) -> None:
    """With a line for each API, so that a new trace is a small diff."""
    text = msgspec.json.encode(_OfProbes(formats.JSON_FORMAT, env, dict(sorted(apis.items()))))
    write_text(_PROBES, text.decode().replace('},"paddle.', '},\n"paddle.') + "\n")
