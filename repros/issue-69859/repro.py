"""log_softmax keeps logits that lie far below the largest one."""

import sys

import numpy as np
import paddle
import paddle.nn.functional as F

logits = paddle.to_tensor([2.0, -98.0, -np.inf])
if "--workaround" in sys.argv:
    got = (logits - paddle.logsumexp(logits)).numpy()
else:
    got = F.log_softmax(logits).numpy()
assert np.allclose(got, [0, -100, -np.inf], atol=1e-5), "log_softmax clamps low logits: %s" % got
