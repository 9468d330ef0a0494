"""Where two routes of one build are not promised to agree. Two builds always must."""

import re

from paddle_repros.probes.answers import BFLOAT16, Answer
from paddle_repros.probes.routes import Family
from paddle_repros.probes.trial import Trial

_BY_DEFINITION = {
    Family.STRIDED: (
        *("as_complex", "as_strided", "get_strides", "is_contiguous", "resize_", "set_"),
        *("stride", "strides", "view", "view_as", "view_as_complex"),
    ),
    Family.DTYPE: (
        *(
            "as_strided",
            "cond",
            "eig",
            "element_size",
            "itemsize",
            "matrix_rank",
            "nextafter",
            "pinv",
        ),
        *("set_", "view"),
    ),
}
"""The answer is about the layout or the type itself."""
_CUT_OFF = (
    *(
        "SpectralNorm",
        "cholesky_solve",
        "copy_",
        "eig",
        "no_grad",
        "set_",
        "set_value",
        "spectral_norm",
    ),
    *("RoIAlign", "roi_align", "scatter"),
)
"""Part of the answer is left out of the gradient on purpose, or is not unique."""


def is_promised(trial: Trial, wanted: Answer) -> bool:
    """`wanted` is what the trial's oracle gave."""
    probe, family, name = trial.probe, trial.route.family, trial.probe.api.rpartition(".")[2]
    if name in _BY_DEFINITION.get(family, ()):
        return False
    if trial.route.name == "gradients":
        return name not in _CUT_OFF and not re.search(r"sparse=True|\.detach\(", probe.code)
    if trial.route.continues and name in ("batch_norm", "dropout"):  # saving ends `training`
        return False
    if family == Family.DTYPE:  # on large values a wider type overflows later, and cancels less
        return all(one.is_ordinary for one in probe.inputs)
    if family in (Family.PREDICTOR, Family.ONEDNN):  # it hands out no other types
        return not any(leaf.dtype.startswith(("complex", BFLOAT16)) for leaf in wanted.leaves)
    if family == Family.IN_PLACE and not trial.route.gradient:
        target = probe.inputs[0].dtype, probe.inputs[0].shape
        return [(leaf.dtype, leaf.shape) for leaf in wanted.leaves] == [target]
    return True
