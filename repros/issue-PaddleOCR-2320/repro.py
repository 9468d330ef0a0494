"""to_static converts a layer that reads its input's shape, with gast 0.4 installed."""

import os

import numpy as np
import paddle


class Rows(paddle.nn.Layer):
    def forward(self, x):
        batch, channels, height, width = x.shape
        return paddle.reshape(x, [batch, channels, height * width])


paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(1, 9, dtype="float32").reshape(1, 2, 2, 2)
got = paddle.jit.to_static(Rows())(paddle.to_tensor(data)).numpy()
assert np.array_equal(got, data.reshape(1, 2, 4)), "wrong rows: %s" % got
