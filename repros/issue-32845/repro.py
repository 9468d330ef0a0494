"""A parameter's own regularizer replaces Momentum's weight_decay; they do not add up."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
attr = paddle.ParamAttr(
    initializer=paddle.nn.initializer.Constant(1.0), regularizer=paddle.regularizer.L2Decay(0.1)
)
weight = paddle.create_parameter([1], "float32", attr=attr)
decay = None if "--workaround" in sys.argv else paddle.regularizer.L2Decay(0.5)
opt = paddle.optimizer.Momentum(1.0, parameters=[weight], weight_decay=decay)
(weight * 0).sum().backward()
opt.step()
got = weight.numpy()
assert np.allclose(got, 0.9), "the weight is decayed twice: %s" % got
