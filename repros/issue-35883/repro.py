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
batches = [batch[0].numpy() for batch in loader]
sizes = [len(batch) for batch in batches]
assert sizes == [2, 2, 1], "the short last batch is dropped: %s" % sizes
assert np.concatenate(batches).ravel().tolist() == [0, 1, 2, 3, 4], (
    "unexpected samples: %s" % batches
)
