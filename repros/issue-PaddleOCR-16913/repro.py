"""Weights open as Paddle tensors with safetensors 0.6.2, which Paddle's requirements allow."""

import os
import sys

import numpy as np
import paddle
import safetensors.numpy

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
safetensors.numpy.save_file({"weight": np.float32([1, 2, 3])}, "model.safetensors")
framework = "numpy" if "--workaround" in sys.argv else "paddle"
with safetensors.safe_open("model.safetensors", framework=framework) as file:
    got = paddle.to_tensor(file.get_tensor("weight")).numpy()
assert got.tolist() == [1, 2, 3], "wrong weight: %s" % got
