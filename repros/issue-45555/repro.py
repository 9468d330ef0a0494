"""Categorical draws its samples with the probabilities that it reports."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.seed(1)
weights = paddle.to_tensor([3.0, 1.0, 0.5])
categorical = paddle.distribution.Categorical(weights)
reported = categorical.probs(paddle.to_tensor([0, 1, 2])).numpy()
# Its argument may be read as weights or as logits, so long as both methods agree.
readings = [w / w.sum() for w in (np.array([3, 1, 0.5]), np.exp([3, 1, 0.5]))]
assert any(np.allclose(reported, r, atol=1e-4) for r in readings), "unexpected probs: %s" % reported
if "--workaround" in sys.argv:
    samples = paddle.multinomial(weights, 5000, replacement=True)
else:
    samples = categorical.sample([5000])
drawn = np.bincount(samples.numpy().ravel(), minlength=3) / 5000
# The tolerance is over seven standard errors.
assert np.allclose(drawn, reported, atol=0.05), "sample disagrees with probs: %s, %s" % (
    drawn,
    reported,
)
