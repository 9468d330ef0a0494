"""The trace of a diagonal that lies outside the matrix is zero."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(1, 7, dtype="float32").reshape(2, 3)
for offset in [1, 3, -2, 5]:
    got = paddle.trace(paddle.to_tensor(data), offset).numpy()
    assert np.allclose(got, np.trace(data, offset)), "wrong trace for this offset: %d gives %s" % (
        offset,
        got,
    )
