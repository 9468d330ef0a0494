"""paddle.save of a whole Layer either keeps its parameters trainable or is refused."""

import os
import tempfile

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 2, weight_attr=paddle.nn.initializer.Constant(3.0))
with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "layer")
    paddle.save(layer.state_dict(), path)
    control = np.array(paddle.load(path)["weight"])
    assert np.array_equal(control, np.full((2, 2), 3)), "unexpected weight: %s" % control
    try:
        paddle.save(layer, path)
    except ValueError as error:
        assert "do not support saving" in str(error), "unexpected refusal: %s" % error
    else:
        weight = paddle.load(path).weight
        assert getattr(weight, "trainable", False), "the weight is no longer a parameter"
