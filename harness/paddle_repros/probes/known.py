"""The repro that already tracks a difference, where there is one."""

import re
from collections.abc import Sequence

from paddle_repros.model.comparison import Kind
from paddle_repros.model.repro import Repro
from paddle_repros.probes.routes import Family
from paddle_repros.probes.signs import Sign
from paddle_repros.rules.apis import key

_KINDS = {Kind.GRADIENT: "wrong-gradient", Kind.VALUE: "wrong-value"}
_NEEDS = {
    Family.STRIDED: r"strid|contiguous|transposed|view",
    Family.DTYPE: r"float|dtype",
    Family.IN_PLACE: r"in.place",
    Family.STATIC: r"static|jit|save",
    Family.PREDICTOR: r"predictor|inference",
    Family.ONEDNN: r"onednn|mkldnn",
    Family.GRADIENT: r"grad|backward",
}


def repro_for(sign: Sign, repros: Sequence[Repro]) -> str | None:
    """Its title and script must name the API, its title the route, and it must fail alike."""
    name = key(sign.trial.api).name
    for repro in repros:
        issue = repro.issue
        named = re.findall(r"\w+", issue.title), re.findall(r"\.(\w+)", repro.script)
        if not all(name in (key(word).name for word in words) for words in named):
            continue
        about = f"{issue.title} {' '.join(issue.areas)}"
        if not re.search(_NEEDS.get(sign.trial.route.family, ""), about, re.IGNORECASE):
            continue
        if sign.got and sign.got.failure:
            if any(failure.matches(sign.got.observation) for failure in issue.failure):
                return repro.name
        elif issue.kind and issue.kind == _KINDS.get(sign.kind):
            return repro.name
    return None
