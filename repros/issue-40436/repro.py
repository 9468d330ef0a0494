"""Model.fit trains with an optimizer whose schedule is ReduceOnPlateau."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Points(paddle.io.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, index):
        return np.float32([index]), np.float32([1.0])


model = paddle.Model(paddle.nn.Linear(1, 1))
schedule = paddle.optimizer.lr.ReduceOnPlateau(0.1)
model.prepare(paddle.optimizer.SGD(schedule, parameters=model.parameters()), paddle.nn.MSELoss())
callbacks = None
if "--workaround" in sys.argv:
    callbacks = [paddle.callbacks.LRScheduler(by_step=False, by_epoch=False)]
model.fit(Points(), batch_size=2, verbose=0, callbacks=callbacks)
assert model.network.bias.numpy()[0] != 0, "nothing was trained"
