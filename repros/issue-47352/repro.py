"""With use_multi_tensor, each parameter group is updated once in a step."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
for make in [paddle.optimizer.Adam, paddle.optimizer.Momentum]:
    one = paddle.nn.initializer.Constant(1.0)
    a, b = (paddle.create_parameter([1], "float32", default_initializer=one) for _ in range(2))
    groups = [{"params": [a]}, {"params": [b]}]
    optimizer = make(0.1, parameters=groups, use_multi_tensor="--workaround" not in sys.argv)
    (a + b).sum().backward()
    optimizer.step()
    got = [a.numpy().item(), b.numpy().item()]
    assert np.allclose(got, 0.9), "wrong update of the groups: %s" % got
