import pytest

from paddle_repros.core.forking import how_to_start


@pytest.mark.parametrize(
    ("script", "preload"),
    [
        ('"""Doc."""\nimport os\nimport numpy as np\nimport paddle\nx = 1', ("paddle",)),
        ("import paddle.nn.functional as F", ("paddle",)),
        ("from paddle import fluid", ("paddle", "paddle.fluid")),
        ("import paddle\nif x:\n    import paddle.fluid", ("paddle", "paddle.fluid")),
        ("import os, paddle\nos.environ['A'] = '1'\nimport paddle.fluid", ("paddle",)),
        ("import paddle\npaddle.fluid.layers\nimport paddle.fluid", ("paddle",)),
        ("import os\nos.environ['A'] = '1'\nimport paddle", ()),
        ("import cv2\nimport paddle", ()),
        ("import sys, paddle\ndel sys.modules['paddle']", ()),
        ("def main():\n    import paddle", ()),
        ("import paddle\nprint 'old'", ()),
        ("x = 1", ()),
    ],
)
def test_only_a_script_that_opens_by_importing_paddle_is_forked(script, preload):
    assert how_to_start(script).preload == preload
