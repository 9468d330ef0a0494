"""Under to_static, put_along_axis takes values whose length is known only at run time."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def totals(ids, weights, groups):
    per_id = paddle.bincount(ids, weights)
    if "--workaround" in sys.argv:
        per_id = per_id.reshape([3])
    return paddle.put_along_axis(paddle.zeros([2]), groups, per_id, 0, "add", broadcast=False)


try:
    static = paddle.jit.to_static(totals, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(totals)
ids, groups = paddle.to_tensor([0, 1, 2, 2]), paddle.to_tensor([1, 0, 1])
got = static(ids, paddle.to_tensor([1.0, 2.0, 4.0, 8.0]), groups).numpy()
assert np.array_equal(got, [2, 13]), "unexpected totals: %s" % got
