"""Nearest grid_sample sends a point halfway between two pixels to the even one, as PyTorch does."""

import numpy as np
import paddle
import paddle.nn.functional as F

x = np.arange(5, dtype="float32").reshape(1, 1, 1, 5).repeat(2, 2)
grid = np.array([[[[-0.75, -1], [-0.25, -1], [0.25, -1], [0.75, -1]]]], "float32")
got = F.grid_sample(paddle.to_tensor(x), paddle.to_tensor(grid), "nearest", "border").numpy()
assert got.ravel().tolist() == [0, 2, 2, 4], "nearest sampling rounds ties up: %s" % got.ravel()
