"""LSTM computes with a recurrent weight that was assigned to it after construction."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.seed(1)
lstm, reference = paddle.nn.LSTM(2, 3), paddle.nn.LSTM(2, 3)
reference.set_state_dict(lstm.state_dict())
ones = np.ones((12, 3), "float32")
reference.weight_hh_l0.set_value(ones)
if "--workaround" not in sys.argv:
    del lstm.weight_hh_l0
    lstm.weight_hh_l0 = paddle.create_parameter([12, 3], "float32")
lstm.weight_hh_l0.set_value(ones)

x = paddle.ones([1, 3, 2])
got, want = lstm(x)[0].numpy(), reference(x)[0].numpy()
assert np.allclose(got, want), "LSTM still uses the replaced weight: %s, not %s" % (got, want)
