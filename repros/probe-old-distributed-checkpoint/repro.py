"""load_state_dict reads a distributed checkpoint that 2.6.2 saved."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
state = paddle.nn.Linear(4, 2).state_dict()
paddle.distributed.load_state_dict(state, "checkpoint")
got = state["weight"].numpy()
assert np.array_equal(got, np.arange(8).reshape(4, 2)), "the old weight is wrong: %s" % got
