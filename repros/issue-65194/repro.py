"""A warm-up that wraps another schedule loads its own state without a warning."""

import os
import sys
import warnings

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def make():
    inner = paddle.optimizer.lr.StepDecay(0.4, step_size=2)
    return paddle.optimizer.lr.LinearWarmup(inner, warmup_steps=4, start_lr=0.0, end_lr=0.4)


saved, resumed = make(), make()
saved.step()
with warnings.catch_warnings():
    warnings.simplefilter("error", UserWarning)
    if "--workaround" in sys.argv:
        warnings.filterwarnings("ignore", "There are some unused values")
    resumed.set_state_dict(saved.state_dict())

weight = paddle.create_parameter([1], "float32", is_bias=True)
weight.sum().backward()
paddle.optimizer.SGD(resumed, parameters=[weight]).step()
assert np.allclose(weight.numpy(), -0.1), "the warm-up was not resumed: %s" % weight.numpy()
