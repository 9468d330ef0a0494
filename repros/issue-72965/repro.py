"""nextafter broadcasts its direction."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
a = np.arange(1.0, 25.0).reshape(8, 3)
b = np.array([-100.0, 100.0, 100.0])
y = paddle.to_tensor(b)
if "--workaround" in sys.argv:
    y = paddle.broadcast_to(y, [8, 3])
got = paddle.nextafter(paddle.to_tensor(a), y).numpy()
assert np.array_equal(got, np.nextafter(a, b)), "nextafter steps the wrong way"
