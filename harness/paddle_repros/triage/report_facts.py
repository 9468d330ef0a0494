"""What a bug report states, in Chinese or English: versions and the error. Nothing is guessed."""

import itertools
import re

from paddle_repros.model.observation import gist

_NUMBER = r"(?<![\d.])v?(\d{1,2}\.\d{1,2}(?:\.\d{1,2})?(?:[-.]?(?:rc|b|a)\d?)?)(?!\d)"
_LINK = (
    r"(?:\s{1,40}+|[:：=*`'\"（(,，_@#-]|版本号?|框架|为|是|的|version|ver\.|is|gpu|cpu|fluid"
    r"|inference){0,12}"
)
_PADDLE = r"(?<![A-Za-z/])(?:paddle ?paddle|paddle|fluid|飞桨)"
_DEV = r"(dev(?:elop)?|nightly)(?![A-Za-z])"


def _after(name: str, value: str = _NUMBER) -> re.Pattern[str]:
    return re.compile(name + _LINK + value, re.IGNORECASE | re.ASCII)


_PADDLE_VERSIONS = [
    _after(_PADDLE + r"[\s_-]{0,3}(?:版本|version|\.__version__)"),
    _after(_PADDLE),
    _after("框架版本"),
    re.compile(
        r"(?<!\w)" + _NUMBER + r"\s?(?:版本的?\s?" + _PADDLE + ")", re.IGNORECASE | re.ASCII
    ),
    _after(_PADDLE, _DEV),
    _after(r"(?:^|(?<=[\s，。,]))(?:版本|version)(?<!cuda version)(?<!python version)"),
    re.compile(r"(?<![A-Za-z] )(?<!\w)" + _NUMBER + r"\s?版本", re.ASCII),
    re.compile(r"(?<![A-Za-z])" + _DEV + r"\s?(?:版本|分支|branch|version)", re.IGNORECASE),
]
_PYTHON = [_after(r"(?<![/\w\\])python"), re.compile(r"[/\\]lib[/\\]python([23]\.\d{1,2})[/\\]")]
_CUDA = _after(r"(?<![/\w.-])cuda(?:toolkit| runtime)?", r"(\d{1,2}\.\d|9|1\d)(?!\d)")

_CLASS = r"(?<![\w.])(?:\w{1,40}\.){0,5}((?:[A-Z]\w{0,40})?(?:Error|Exception)|EnforceNotMet): "
_CODES = (
    "InvalidArgument|NotFound|OutOfRange|PreconditionNotMet|PermissionDenied|ResourceExhausted"
    "|Unimplemented|Unavailable|Fatal|External"
)
_ERRORS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"Error Message Summary:[\s│-]{0,400}([\w(].{0,600})",
        r"C\+\+ Call ?stacks:\s{1,5}(\w.{0,600})",
        r"what\(\):\s{1,5}(\w.{0,600})",
        f"(?={_CLASS}\\S)(.{{1,600}})",
        rf"((?:\((?:{_CODES})\)|Enforce failed\.) .{{1,600}})",
        r"raises an exception [\w:]{1,80}, (.{1,600})",
        r"(Segmentation fault|Floating point exception|段错误|Aborted \(core dumped\))",
    )
]
_ERROR_END = re.compile(r" at \[/| \(at |PaddlePaddle Call Stacks|```|│|\s?[\u4e00-\u9fff]")
_NAME = r"""[^\s/\\"'`,;:()\[\]<>|]{1,200}"""
_HOMES = re.compile(
    r"""(/home/|/Users/|\b[A-Z]:[/\\]{1,2}Users[/\\]{1,2})[^/\\"'\n]{1,60}(?=[/\\"'\n])"""
)
# In quotes the end of a path is known, so its folders may hold spaces.
_QUOTED_FOLDERS = re.compile(
    r"""(?<=["'])(?:~?/(?:[^/\\"'\n]{1,200}/){2,40}"""
    r"""|[A-Za-z]:[/\\]{1,2}(?:[^/\\"'\n]{1,200}[/\\]{1,2}){1,40})(?=[^/\\"'\n]{0,200}["'])"""
)
# Elsewhere, a space is part of a folder's name if more of the path follows it.
_FOLDER = rf"{_NAME}(?: (?![/\\]){_NAME}){{0,2}}?"
# A backslash is an escape, unless it follows a drive letter.
_FOLDERS = re.compile(
    rf"(?<![\w.:/)\]])~?(?:/{_FOLDER}){{2,40}}/(?! )"
    rf"|\b[A-Za-z]:(?:[/\\]{{1,2}}(?<!//){_FOLDER}){{1,40}}[/\\]{{1,2}}"
)


def without_folders(text: str) -> str:
    """Keep only the last part of each absolute path, since folders name people and machines."""
    return _FOLDERS.sub("", _QUOTED_FOLDERS.sub("", _HOMES.sub(r"\1_", text)))


def title(text: str) -> str:
    """The heading that a saved report opens with."""
    heading = re.match(r"\s*# +(\S.*)", text)
    return heading[1].rstrip("# ") if heading else ""


def paddle_version(text: str) -> str | None:
    for pattern in _PADDLE_VERSIONS:
        for found in pattern.finditer(text):
            version = found[1].lower()
            if version.startswith(("dev", "nightly", "0.0.0")):
                return "dev"
            line = text[max(0, found.start() - 20) : found.start()].rpartition("\n")[2].lower()
            of_another = re.search(r"(python|cuda|cudnn|numpy|torch|gcc|cmake|os)\W{0,2}$", line)
            if version[:2] in ("0.", "1.", "2.", "3.") and not of_another:
                return version
    return None


def python_version(text: str) -> str | None:
    found = (match[1] for pattern in _PYTHON for match in pattern.finditer(text))
    return next((version for version in found if version[:2] in ("2.", "3.")), None)


def cuda_version(text: str) -> str | None:
    return found[1] if (found := _CUDA.search(text)) else None


def error(text: str) -> str | None:
    """The sentence that says what went wrong, from the most telling form that the text has."""
    title, _, body = text.partition("\n")  # a title often holds only part of the sentence
    for part, pattern in itertools.product((body, title), _ERRORS):
        for found in pattern.finditer(part):
            sentence = _ERROR_END.split(found[found.lastindex or 0])[0].strip()
            if not sentence.endswith("code:"):  # to_static's wrapper round the real one
                return gist(without_folders(sentence))
    return None
