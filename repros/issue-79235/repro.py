"""Under to_static, the result of matrix_rank can be cast."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def cast_ranks(x):
    return paddle.cast(paddle.linalg.matrix_rank(x), "float32")


def plain_ranks(x):
    return paddle.linalg.matrix_rank(x)


ranks = plain_ranks if "--workaround" in sys.argv else cast_ranks
try:
    compiled = paddle.jit.to_static(ranks, full_graph=True)
except TypeError:  # Older releases have no other mode.
    compiled = paddle.jit.to_static(ranks)
matrices = paddle.to_tensor(np.stack([np.eye(3), np.ones((3, 3))]).astype("float32"))
got = compiled(matrices).astype("float32").numpy().tolist()
assert got == [3, 1], "wrong ranks: %s" % got
