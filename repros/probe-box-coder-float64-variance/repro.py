"""box_coder scales float64 offsets by a list of variances."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
variance, offset = [0.1, 0.1, 0.2, 0.2], np.array([1.0, 2.0, 3.0, 4.0])
prior = paddle.to_tensor(np.array([[0.0, 0.0, 2.0, 2.0]]))
given = paddle.to_tensor(np.array([variance])) if "--workaround" in sys.argv else variance
target = paddle.to_tensor(offset.reshape(1, 1, 4))
got = paddle.vision.ops.box_coder(prior, given, target, "decode_center_size").numpy().ravel()
scaled = offset * variance
centre, half = 1 + 2 * scaled[:2], np.exp(scaled[2:])
want = np.concatenate([centre - half, centre + half])
assert np.allclose(got, want, atol=1e-5), "the boxes are decoded wrongly: %s" % got
