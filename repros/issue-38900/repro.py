"""grid_sample gives the grid a gradient when the image needs none."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
ramp = np.tile(np.arange(3, dtype="float32"), (1, 1, 3, 1))
image = paddle.to_tensor(ramp, stop_gradient="--workaround" not in sys.argv)
grid = paddle.to_tensor(np.full((1, 2, 2, 2), 0.25, "float32"), stop_gradient=False)
F.grid_sample(image, grid, padding_mode="border").sum().backward()
got = grid.gradient()
assert got.shape == (1, 2, 2, 2) and np.allclose(got, [1, 0]), "wrong grid gradient: %s" % got
