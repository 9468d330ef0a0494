"""An optimizer with a schedule can load a state that was saved before its first step."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(1, 1, bias_attr=False)
layer.weight.set_value(np.ones((1, 1), "float32"))
adam = paddle.optimizer.Adam(paddle.optimizer.lr.StepDecay(0.1, 5), parameters=layer.parameters())
adam.set_state_dict(adam.state_dict())
layer(paddle.ones([1, 1])).sum().backward()
adam.step()
got = layer.weight.numpy().item()
assert np.isclose(got, 0.9), "wrong weight: %s" % got
