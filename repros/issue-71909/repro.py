"""The CPU AdamW kernel scales its update by lr_ratio."""

import sys

import numpy as np
import paddle

zero = paddle.nn.initializer.Constant(0.0)
weight = paddle.create_parameter([1], "float32", default_initializer=zero)
opt = paddle.optimizer.AdamW(0.1, parameters=[weight])
if "--workaround" in sys.argv:
    weight.optimize_attr["learning_rate"] = 0.25
else:
    # CPU-only builds refuse the lr_ratio argument; GPU builds hand it to this same CPU kernel.
    assert opt._lr_ratio is None, "unexpected default ratio"
    opt._lr_ratio = lambda parameter: 0.25
weight.sum().backward()
opt.step()
assert np.allclose(weight.numpy(), -0.025), "the update ignores lr_ratio: %s" % weight.numpy()
