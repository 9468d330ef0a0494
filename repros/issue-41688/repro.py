"""concat of tensors that are all empty is an empty tensor."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
joined = paddle.concat([paddle.to_tensor([1.0]), paddle.to_tensor([2.0, 3.0])]).numpy()
assert joined.tolist() == [1, 2, 3], "an ordinary concat is wrong: %s" % joined
empty = paddle.to_tensor(np.zeros((0, 3), dtype="float32"))
out = paddle.concat([empty, empty], axis=0)
assert list(out.shape) == [0, 3], "concat of empty tensors has shape %s" % (out.shape,)
