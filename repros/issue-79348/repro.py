"""sinc of NaN is NaN."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.array([np.nan, 0.0, 0.5], "float32")
got = paddle.sinc(paddle.to_tensor(data)).numpy()
assert np.allclose(got[1:], np.sinc(data[1:])), "unexpected finite values"
assert np.isnan(got[0]), "sinc turns NaN into a number: %s" % got
