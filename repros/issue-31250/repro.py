"""An exception in collate_fn reaches the code that iterates over the DataLoader."""

import os
import time

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Numbers(paddle.io.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, i):
        return np.array([i + 1], "float32")


def collate(samples):
    return [np.stack(samples)]


def failing_collate(samples):
    time.sleep(0.2)  # Fail once the consumer is waiting, so that the order is fixed.
    raise KeyError("raised by collate")


def load(collate_fn):
    # With no worker, issue-40127 blocks the loader first.
    return list(paddle.io.DataLoader(Numbers(), batch_size=2, collate_fn=collate_fn, num_workers=1))


got = load(collate)[0][0].numpy()
assert got.tolist() == [[1], [2]], "unexpected batch: %s" % got

try:
    load(failing_collate)
except (KeyError, RuntimeError, SystemError) as error:
    if "raised by collate" not in str(error):
        raise
else:
    raise AssertionError("the loader raised nothing")
