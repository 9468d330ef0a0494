"""AdamW applies the weight decay of each parameter group."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
ones = paddle.nn.initializer.Constant(1.0)
a, b = [paddle.create_parameter([1], "float32", default_initializer=ones) for _ in range(2)]
if "--workaround" in sys.argv:
    optimizers = [
        paddle.optimizer.AdamW(0.1, parameters=[p], weight_decay=decay)
        for p, decay in [(a, 0.5), (b, 0.01)]
    ]
else:
    groups = [{"params": [a]}, {"params": [b], "weight_decay": 0.01}]
    optimizers = [paddle.optimizer.AdamW(0.1, parameters=groups, weight_decay=0.5)]

# With a zero gradient, only the decay moves the weights.
((a + b) * 0.0).sum().backward()
for optimizer in optimizers:
    optimizer.step()
got = [a.numpy().item(), b.numpy().item()]
assert np.allclose(got, [0.95, 0.999]), "AdamW misapplies the decay of a group: %s" % got
