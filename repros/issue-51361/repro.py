"""An optimizer's state_dict() returns the state that was just loaded into it."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
layer = paddle.nn.Linear(2, 2)
trained = paddle.optimizer.Adam(0.1, parameters=layer.parameters())
layer(paddle.ones([1, 2])).sum().backward()
trained.step()
state = trained.state_dict()
want = sorted(state)
assert want, "the trained optimizer has no state"

resumed = paddle.optimizer.Adam(0.1, parameters=layer.parameters())
resumed.set_state_dict(state)
got = sorted(resumed.state_dict())
assert got == want, "loaded optimizer state is missing from state_dict: %s" % got
moments = [value.numpy() for name, value in resumed.state_dict().items() if "moment1" in name]
assert len(moments) == 2 and all(np.allclose(m, 0.1) for m in moments), (
    "wrong moments: %s" % moments
)
