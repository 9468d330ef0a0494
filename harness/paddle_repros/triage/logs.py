"""What one log shows."""

import re
from itertools import pairwise

from paddle_repros.model.text import as_typed
from paddle_repros.triage.clues import spellings, squeezed

_WORD = re.compile(r"[A-Za-z_]\w{2,80}(?:\.(?:py|cc|cu|h)\b)?", re.ASCII)
_VERSION = re.compile(
    r"(?<![\w.])paddle(?:paddle)?(?:[-_ ]gpu)?(?: ?(?:version|版本))?"
    r"[ :：=\"'v-]{1,5}(\d\.\d\.\d)(?![\d.]*(?:dev|rc|b))",
    re.IGNORECASE,
)
_CHATTER = re.compile(r"Namespace\(|^\s*\[?\S* ?\S*\]? ?\w* (DEBUG|INFO)\b")
_CLASS = re.compile(r"[A-Z]\w*(Error|Exception|NotMet)")
_OTHERS = re.compile(r"-packages[/\\](torch|tensorflow|jax|keras|mindspore|mxnet)\b")


class Log:
    def __init__(self, text: str) -> None:
        steps = dict.fromkeys(pairwise(["", *as_typed(text).splitlines()]))  # without repeats
        lines = [line for _, line in steps]
        plain = "\n".join(dict.fromkeys(line for line in lines if not _CHATTER.search(line[:200])))
        self._as_printed = "".join("".join(lines).split())
        self.text = squeezed(self._as_printed)
        self.words = set(_WORD.findall(plain)) | set(_WORD.findall(plain.replace("\n", "")))
        self.names = {name for word in self.words for name in spellings(word)}
        self.names |= {name for word in self.words for name in spellings(word.partition(".")[0])}
        versions = set(_VERSION.findall(plain))
        self.version: str | None = versions.pop() if len(versions) == 1 else None
        self.names_paddle = "paddle" in plain.lower()
        self.is_anothers = bool(_OTHERS.search(plain)) and not self.names_paddle
        self.classes = {word for word in self.words if _CLASS.fullmatch(word)}

    def has_exactly(self, text: str) -> bool:
        return "".join(text.split()) in self._as_printed
