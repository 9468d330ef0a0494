"""to_tensor keeps its values under NumPy 2."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.arange(1, 7, dtype="float32").reshape(2, 3)
for source in (data, data.tolist()):
    tensor = paddle.to_tensor(source)
    got = tensor.numpy().tolist(), tensor.sum().item()
    assert got == (data.tolist(), 21), "the values are lost under NumPy 2: %s" % (got,)
