"""A length that is made into a tensor has one entry, for a batch of one."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
frames = np.ones([1, 7, 4], "float32").shape[1]
lengths = paddle.to_tensor([frames] if "--workaround" in sys.argv else frames)
assert lengths.shape[0] == 1 and lengths.numpy().tolist() == [7], "wrong lengths: %s" % lengths
seconds = paddle.to_tensor([frames / 4] if "--workaround" in sys.argv else frames / 4)
assert seconds.numpy().tolist() == [1.75], "wrong durations: %s" % seconds
