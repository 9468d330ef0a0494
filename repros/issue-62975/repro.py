"""Max pooling honours ceil_mode when it also returns the mask."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for rank, pool in enumerate((F.max_pool1d, F.max_pool2d, F.max_pool3d), 1):
    places = np.arange(3**rank).reshape([1, 1] + [3] * rank)
    x = paddle.to_tensor(places.astype("float32") + 0.5)
    # The input rises along every axis, so each window's maximum is its last element.
    last = places[(...,) + (slice(1, None),) * rank]
    if "--workaround" in sys.argv:
        out = pool(x, 2, ceil_mode=True)
    else:
        out, mask = pool(x, 2, ceil_mode=True, return_mask=True)
    got = out.numpy()
    assert got.shape == last.shape, "return_mask switches ceil_mode off: %s" % (got.shape,)
    assert np.array_equal(got, last + 0.5), "wrong %dD maxima: %s" % (rank, got)
    if "--workaround" not in sys.argv:
        assert np.array_equal(mask.numpy(), last), "wrong %dD mask: %s" % (rank, mask.numpy())
