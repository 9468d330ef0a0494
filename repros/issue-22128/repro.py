"""sigmoid_focal_loss accepts an fg_num that is declared with shape [1]."""

import os
import sys

import numpy as np
import paddle
import paddle.fluid as fluid

if hasattr(paddle, "enable_static"):
    paddle.enable_static()
place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()

logits = fluid.layers.fill_constant([2, 1], "float32", 0)
labels = fluid.layers.fill_constant([2, 1], "int32", 1)
options = {"append_batch_size": False} if "--workaround" in sys.argv else {}
fg_num = fluid.layers.data("fg_num", shape=[1], dtype="int32", **options)
loss = fluid.layers.sigmoid_focal_loss(logits, labels, fg_num, gamma=2.0, alpha=0.25)

(got,) = fluid.Executor(place).run(feed={"fg_num": np.array([2], "int32")}, fetch_list=[loss])
assert np.allclose(got, 0.25 * 0.5**2 * np.log(2) / 2), "wrong focal loss: %s" % got
