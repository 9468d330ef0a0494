"""With drop_last=False, an IterableDataset's short last batch is kept."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Stream(paddle.io.IterableDataset):
    def __iter__(self):
        for value in range(5):
            yield np.float32([value]), np.int64([value])


loader = paddle.io.DataLoader(Stream(), batch_size=2, drop_last=False)
sizes = [batch[0].shape[0] for batch in loader]
assert sizes == [2, 2, 1], "the short last batch is dropped: %s" % sizes
