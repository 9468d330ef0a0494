"""A sample that the DataLoader cannot batch raises an error and does not block for ever."""

import os
import sys
import time

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Unbatchable(paddle.io.Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, i):
        time.sleep(0.1)  # Fail once the consumer is waiting, so that the order is fixed.
        return object(), np.array([i], "int64")


rows = paddle.io.TensorDataset([paddle.to_tensor([[1.0], [2.0]])])
((got,),) = paddle.io.DataLoader(rows, batch_size=2)
assert got.numpy().tolist() == [[1], [2]], "wrong batch of ordinary samples: %s" % got.numpy()

workers = 1 if "--workaround" in sys.argv else 0
loader = paddle.io.DataLoader(Unbatchable(), batch_size=2, num_workers=workers)
try:
    next(iter(loader))
except (TypeError, RuntimeError, SystemError):
    pass
else:
    raise AssertionError("an arbitrary object was batched")
