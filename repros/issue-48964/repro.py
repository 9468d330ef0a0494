"""With persistent workers, an epoch starts afresh after the last one was left early."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Numbers(paddle.io.Dataset):
    def __len__(self):
        return 64

    def __getitem__(self, i):
        return np.array([i], "float32"), np.array([i], "int64")


persistent = "--workaround" not in sys.argv
loader = paddle.io.DataLoader(Numbers(), batch_size=2, num_workers=1, persistent_workers=persistent)
for epoch in range(3):
    seen = []
    for _, ids in loader:
        seen += ids.numpy().ravel().tolist()
        if len(seen) == 8:
            break
    assert seen == list(range(8)), "stale batches in epoch %d: %s" % (epoch, seen)
