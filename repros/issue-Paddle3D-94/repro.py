"""A DataLoader worker delivers a sample with no boxes, after one with a box."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Scenes(paddle.io.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, index):
        return np.full([2], index + 1, "float32"), np.ones([1 - index, 4], "float32")


shared = "--workaround" not in sys.argv
loader = paddle.io.DataLoader(Scenes(), batch_size=1, num_workers=1, use_shared_memory=shared)
got = [(image.numpy().tolist(), list(boxes.shape)) for image, boxes in loader]
assert got == [([[1, 1]], [1, 1, 4]), ([[2, 2]], [1, 0, 4])], "other batches arrive: %s" % got
