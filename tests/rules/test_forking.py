import pytest

from paddle_repros.rules.forking import opening as cached

opening = cached.__wrapped__  # so that each test runs the rule, and not its cache
NUMPY = "import numpy as np\nimport paddle\n"
ELSE_FLUID = "if hasattr(paddle, 'nn'):\n    x = 1\nelse:\n    from paddle import fluid"


@pytest.mark.parametrize(
    ("script", "before"),
    [
        ('"""Doc."""\nimport os\nimport numpy as np\nimport paddle\nx = 1', ["import numpy"]),
        ("import paddle.nn.functional as F\nimport numpy", []),
        ("from paddle import fluid", []),
        ("import zlib, numpy, zlib, paddle", ["import zlib", "import numpy"]),
        ("from numpy.random import seed\nimport paddle", ["from numpy.random import seed"]),
        ("from sys import modules\nimport paddle  # reload FLAGS_x\nmodules", []),
        ("import os\nos.environ['A'] = '1'\nimport paddle", None),
        ("import os\nos.chdir('/')\nimport paddle", None),
        ("try:\n    import paddle\nexcept ImportError:\n    pass", None),
        ("import cv2\nimport paddle", None),
        ("from . import x\nimport paddle", None),
        ("def main():\n    import paddle", None),
        ("import paddle\nprint 'old'", None),
        ("import os", None),
    ],
)
def test_a_warm_process_makes_the_scripts_own_opening_imports(script, before):
    found = opening(script)
    assert (found and list(found.imports)) == (
        None if before is None else [*before, "import paddle"]
    )


@pytest.mark.parametrize(
    ("script", "unless"),
    [
        ("from paddle import fluid", ()),
        ("import paddle.fluid.layers", ()),
        (f"{NUMPY}import os, numpy, paddle\nfrom paddle.fluid import layers", ()),
        (f"{NUMPY}x = np.ones((1, -2), dtype='int8').reshape(2) * 2\nimport paddle.fluid", ()),
        (NUMPY + ELSE_FLUID, ("nn",)),
        (f"{NUMPY}if hasattr(paddle, 'a'):\n    f()\n{ELSE_FLUID}", ("a", "nn")),
        ("import paddle", None),
        ("import paddle, numpy, paddle.fluid", None),
        ("import paddle.nn\nimport paddle.fluid", None),
        ("import warnings, paddle\nwarnings.simplefilter('error')\nimport paddle.fluid", None),
        (f"{NUMPY}x = np.seterr('raise')\nimport paddle.fluid", None),
        (f"{NUMPY}x = open('a')\nimport paddle.fluid", None),
        (f"{NUMPY}x = [y for y in ()]\nimport paddle.fluid", None),
        *((f"{NUMPY}{name} = 1\n{ELSE_FLUID}", None) for name in ("np", "paddle", "hasattr")),
        (NUMPY + ELSE_FLUID.replace("(paddle", "(np"), None),
        (NUMPY + ELSE_FLUID.replace("hasattr", "getattr"), None),
        (f"{NUMPY}if hasattr(paddle, 'a'):\n    import paddle.fluid", None),
    ],
)
def test_fluid_is_preloaded_only_if_nothing_can_happen_before_its_import(script, unless):
    assert opening(script).fluid_unless == unless
