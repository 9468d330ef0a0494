"""x[:, mask] applies a two-dimensional mask to the last two axes."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for shape in (3, 4, 5), (3, 3, 3):
    data = np.arange(np.prod(shape), dtype="float32").reshape(shape)
    mask = data[0] % 4 == 1
    x, index = paddle.to_tensor(data), paddle.to_tensor(mask)
    if "--workaround" in sys.argv:
        x, index = x.flatten(1), paddle.to_tensor(mask.ravel())
    got = x[:, index].numpy()
    assert np.array_equal(got, data[:, mask]), "the mask selects the wrong elements: %s" % got
