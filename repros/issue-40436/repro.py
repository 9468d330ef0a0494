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
model.network.weight.set_value(np.float32([[0.5]]))
schedule = paddle.optimizer.lr.ReduceOnPlateau(0.1)
model.prepare(paddle.optimizer.SGD(schedule, parameters=model.parameters()), paddle.nn.MSELoss())
callbacks = None
if "--workaround" in sys.argv:
    callbacks = [paddle.callbacks.LRScheduler(by_step=False, by_epoch=False)]
model.fit(Points(), batch_size=2, verbose=0, callbacks=callbacks)
# One step from a weight of 0.5 and no bias: the errors are -1 and -0.5.
got = model.network.weight.numpy().item(), model.network.bias.numpy().item()
assert np.allclose(got, [0.55, 0.15]), "wrong step: %s, %s" % got
