"""A script with no metadata: what it did on each build, and whether that is Paddle's doing."""

import re

from msgspec.structs import replace

from paddle_repros.model.observation import Ending, Observation
from paddle_repros.model.result import Outcome, Result

_MISSING_NAME = re.compile(
    r"module 'paddle[\w.]*' has no attribute|'(\w+\.)*(Tensor|VarBase|Variable)' object has no attr"
    r"|No module named '?paddle\.|cannot import name '\w+' from 'paddle\b"
)
# Before 3.7 these do not say whose module it is.
_MISSING_SOMEWHERE = re.compile(
    r"(?:'module' object has no attribute|cannot import name|No module named) '?([\w.]+)'?$"
)
_MISSING_KEYWORD = re.compile(r"got an unexpected keyword argument '(\w+)'")
_MISSING_KERNEL = re.compile(
    r"kernel \W?(\w+)\W? .{0,200}is not registered|op (\w+) does not have kernel"
    r"|There are no kernels which are registered in the (\w+)"
)
_MISSING_FILE = re.compile(
    r"No such file|[Cc]annot open (the )?file|(file|path|dir\w*|model)\b.{0,200}"
    r"(does not exist|doesn't exist|not found|is not a valid)|There is no (file|directory)"
)


def is_absent_api(seen: Observation, script: str) -> bool:
    """What Paddle's own code cannot find is a bug, so only what the script asks for counts."""
    if seen.ending != Ending.EXCEPTION:
        return False
    if {"AttributeError", "ImportError"} & set(seen.classes):
        return seen.in_script and _is_paddles_name(seen.message, script)
    if keyword := _MISSING_KEYWORD.search(seen.message):  # a decorator may be where it is raised
        return bool(re.search(rf"\b{keyword[1]}\s*=", script))
    if kernel := _MISSING_KERNEL.search(str(seen)):
        name = re.sub(r"(_v)?2?(_grad)?$", "", kernel[kernel.lastindex or 0]).replace("_", "_?")
        return bool(re.search(rf"\.{name}\w*\(", script, re.IGNORECASE))
    return False


def _is_paddles_name(message: str, script: str) -> bool:
    if found := _MISSING_SOMEWHERE.search(message):
        name = re.escape(found[1])
        asked = rf"\b(paddle|fluid)(\.\w+)*\.{name}\b|from paddle[\w.]* import .*\b{name}\b"
        if re.search(asked, script):
            return True
    return bool(_MISSING_NAME.search(message))


def own_mistake(seen: Observation) -> str | None:
    """Why a failure is the script's or its folder's, and no bug of Paddle's."""
    classes = set(seen.classes)
    if seen.in_script and "ImportError" in classes and "paddle" not in seen.message:
        return "it imports what the build lacks; put a helper in its folder, or list `packages`"
    if seen.in_script and classes & {"SyntaxError", "NameError"}:
        return "the script itself is at fault"
    if "FileNotFoundError" in classes or _MISSING_FILE.search(seen.symptom.text):
        return "it opens a file that is not there; put the file in its folder, or make it"
    return None


def without_expectations(result: Result, script: str) -> Result:
    absent = result.outcome == Outcome.OTHER_FAILURE and result.observation
    if absent and is_absent_api(absent, script):
        result = replace(result, outcome=Outcome.NOT_APPLICABLE)
    return replace(result, expected=None, surprise=None)
