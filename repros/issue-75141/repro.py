"""conv2d_transpose with padding has the right gradients in the NHWC layout."""

import os
import sys

import numpy as np
import paddle
import paddle.nn.functional as F

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
image = np.arange(1.0, 17.0).reshape(4, 4)
kernel = np.arange(1.0, 10.0).reshape(3, 3)
upstream = image[::-1] ** 2
x = paddle.to_tensor(image.reshape(1, 4, 4, 1), stop_gradient=False)
w = paddle.to_tensor(kernel.reshape(1, 1, 3, 3), stop_gradient=False)
if "--workaround" in sys.argv:
    out = F.conv2d_transpose(x.transpose([0, 3, 1, 2]), w, padding=1).transpose([0, 2, 3, 1])
else:
    out = F.conv2d_transpose(x, w, padding=1, data_format="NHWC")
(out * paddle.to_tensor(upstream.reshape(1, 4, 4, 1))).sum().backward()

padded = np.pad(upstream, 1)
shifted = np.array([[padded[i : i + 4, j : j + 4] for j in range(3)] for i in range(3)])
wanted = np.einsum("ijhw,ij->hw", shifted, kernel), np.einsum("ijhw,hw->ij", shifted, image)
for tensor, want in zip((x, w), wanted):
    got = np.array(tensor.grad).squeeze()
    assert np.allclose(got, want), "conv2d_transpose gradient is wrong: %s" % got
