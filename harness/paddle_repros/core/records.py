"""A result as it is kept in reports/: no time and no path, so that a rerun changes no byte."""

import msgspec

from paddle_repros.core.builds import Build, Env
from paddle_repros.core.metadata import Issue, Repro
from paddle_repros.core.outcomes import Outcome, Result, expected_outcome


class Record(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    env: str
    outcome: Outcome
    package: str
    version: str
    python: str
    script_digest: str
    env_digest: str
    sha256: str = ""
    """Only where no lock holds it."""
    gpu: str = ""
    forked: bool = False
    runs: int = 1
    failed_runs: int = 0
    workaround: str = ""
    failure: str = ""
    mask: str = ""
    seen: str = ""


_COPIED = [name for name in Record.__struct_fields__ if name in Result.__struct_fields__]


def to_record(result: Result, env: Env) -> Record:
    build = result.build
    assert build is not None, "only a cell that ran is recorded"
    fields = {name: getattr(result, name) for name in _COPIED}
    if result.outcome == Outcome.PASSED:
        fields["seen"] = ""
    return Record(
        package=build.package,
        version=build.version,
        python=build.python,
        sha256="" if env.lock else build.sha256,
        gpu=build.gpu,
        **fields,
    )


def to_result(record: Record, repro: Repro, env: Env) -> Result:
    expected = expected_outcome(repro.issue, record.version, env.device)
    return Result(
        repro=repro.name,
        expected=expected,
        surprise="" if _agrees(record, repro.issue, expected) else "disagrees with issue.toml",
        build=Build(record.package, record.version, record.python, "", record.sha256, record.gpu),
        **{name: getattr(record, name) for name in _COPIED},
    )


def _agrees(record: Record, issue: Issue, expected: Outcome | None) -> bool:
    if expected == Outcome.OTHER_FAILURE:
        return record.outcome == expected and record.mask == str(issue.mask_on(record.version))
    if expected != Outcome.REPRODUCED:
        return record.outcome == expected
    flaky = record.outcome == Outcome.FLAKY and issue.flaky and record.failure
    has_workaround = issue.workaround and record.version in issue.workaround.applies
    worked = record.workaround == "passed" or not has_workaround
    return bool(record.outcome == expected or flaky) and worked
