"""Seeing what programs use of one build."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from paddle_repros.execution.runner import Runner, Script
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import File, Repro
from paddle_repros.model.uses import Uses
from paddle_repros.storage import paths

Program = tuple[Sequence[str], int]
"""Sources that run one after another in one process, and the seconds that they may take."""
_LOGGED = (
    *("*api*=6", "static_op_function=6", "*kernel_instruction=6", "onednn_*instruction=6"),
    *("operator=4", "op_desc=3", "tracer=1", "basic_engine=3", "engine=3", "interpreter_util=4"),
)
"""The C++ files that name an operator as they run it, in one era or another."""
_JOB_SECONDS = 3600


def trace(runner: Runner, programs: Sequence[Program], like: Repro) -> list[Uses]:
    """They get the files, variables and packages of `like`."""
    issue = replace(like.issue, env=like.issue.env | {"GLOG_vmodule": ",".join(_LOGGED)})
    files = (*like.files, File("programs.json", msgspec.json.encode(programs)))
    tracer = replace(like, script=(paths.AGENT / "tracer.py").read_text(), issue=issue, files=files)
    ran = runner.run([Script(tracer)], None, timeout=_JOB_SECONDS, collect="uses.json")
    if not ran.collected:
        raise Unavailable(f"{like.name} could not be traced: {ran.seen[0]}")
    return msgspec.json.decode(ran.collected, type=list[Uses])
