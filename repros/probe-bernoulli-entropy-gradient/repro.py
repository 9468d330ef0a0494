"""The derivative of a Bernoulli distribution's entropy is log((1 - p) / p)."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
chance = np.array([0.2, 0.7], "float32")
p = paddle.to_tensor(chance, stop_gradient=False)
if "--workaround" in sys.argv:
    entropy = -p * p.log() - (1 - p) * (1 - p).log()
else:
    entropy = paddle.distribution.Bernoulli(p).entropy()
want = -chance * np.log(chance) - (1 - chance) * np.log(1 - chance)
assert np.allclose(entropy.numpy(), want, atol=1e-5), "wrong entropy: %s" % entropy.numpy()
entropy.sum().backward()
got, want = np.array(p.grad), np.log((1 - chance) / chance)
assert np.allclose(got, want, atol=1e-4), "the entropy's gradient is wrong: %s" % got
