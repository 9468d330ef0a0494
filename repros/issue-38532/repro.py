"""An instance norm without scale and shift can be printed."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
norm = paddle.nn.InstanceNorm1D(1, weight_attr=False, bias_attr=False)
text = repr(norm)
assert "InstanceNorm1D" in text, "unexpected text: %s" % text
got = norm(paddle.to_tensor([[[1.0, 3.0]]])).numpy()
assert np.allclose(got, [-1, 1], atol=1e-3), "unexpected normalised values: %s" % got
