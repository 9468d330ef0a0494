"""An exception in collate_fn reaches the code that iterates over the DataLoader."""

import os
import time

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Numbers(paddle.io.Dataset):
    def __len__(self):
        return 6

    def __getitem__(self, i):
        return np.array([i], "float32")


def collate(samples):
    time.sleep(0.2)  # Fail once the consumer is waiting, so that the order is fixed.
    raise KeyError("raised by collate")


seen = None
try:
    next(iter(paddle.io.DataLoader(Numbers(), batch_size=2, collate_fn=collate)))
except (KeyError, RuntimeError, SystemError) as error:
    seen = error
assert "raised by collate" in str(seen), "the loader hides the original exception: %r" % seen
