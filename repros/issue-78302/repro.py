"""index_put_ rejects a negative index that lies before the start of its axis."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
# Aiming at the middle row keeps an unchecked write inside the tensor.
x = paddle.zeros([3, 2])
indices = (paddle.to_tensor([1]), paddle.to_tensor([-3]))
value = paddle.to_tensor([1.0])
try:
    paddle.index_put_(x, indices, value)
except (IndexError, ValueError):
    pass
else:
    raise AssertionError("index_put_ accepts index -3 for size 2: %s" % x.numpy())
