"""Seeing what programs use of one build."""

import re
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from paddle_repros.execution.plan import may_hang, opening_of
from paddle_repros.execution.runner import Runner, Script
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import File, Repro, untracked
from paddle_repros.model.uses import Signature, Uses
from paddle_repros.storage import paths

Program = tuple[Sequence[str], int]
"""Sources that run one after another in one process, and the seconds that they may take."""
_LOGGED = (
    *("*api*=6", "static_op_function=6", "*kernel_instruction=6", "onednn_*instruction=6"),
    *("operator=4", "op_desc=3", "tracer=1", "basic_engine=3", "engine=3", "interpreter_util=4"),
)
"""The C++ files that name an operator as they run it, in one era or another."""
_JOB_SECONDS = 3600
_PLACE = re.compile(r"/(\w+\.(?:py|cc|cu|h))\b|\b(\w+(?:Kernel|GradNode|InferMeta|Pass))\b")
_MOST_PLACES = 20


def trace(runner: Runner, programs: Sequence[Program], like: Repro) -> list[Uses]:
    """They get the files, variables and packages of `like`."""
    issue = replace(like.issue, env=like.issue.env | {"GLOG_vmodule": ",".join(_LOGGED)})
    files = (*like.files, File("programs.json", msgspec.json.encode(programs)))
    tracer = replace(like, script=(paths.AGENT / "tracer.py").read_text(), issue=issue, files=files)
    ran = runner.run([Script(tracer)], None, timeout=_JOB_SECONDS, collect="uses.json")
    if not ran.collected:
        raise Unavailable(f"{like.name} could not be traced: {ran.seen[0]}")
    return msgspec.json.decode(ran.collected, type=list[Uses])


def places(runner: Runner, repro: Repro, env: Env) -> list[str]:
    """Where a user's log of the same failure would say that it happened."""
    if may_hang(repro):
        return []
    seen = runner.run([Script(repro)], opening_of(repro, env), may_leave=True).seen[0]
    said = f"{seen.message} {seen.within} {seen.output.partition('C++ Traceback')[2]}"
    return sorted({"".join(found) for found in _PLACE.findall(said)} - {"repro.py"})[:_MOST_PLACES]


def signatures(runner: Runner) -> list[Signature]:
    script = untracked("signatures", (paths.AGENT / "signatures.py").read_text(), _JOB_SECONDS)
    ran = runner.run([Script(script)], None, collect="signatures.json")
    if not ran.collected:
        raise Unavailable(f"its APIs could not be listed: {ran.seen[0]}")
    return msgspec.json.decode(ran.collected, type=list[Signature])
