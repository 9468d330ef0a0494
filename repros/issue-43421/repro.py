"""summary has a row for each call of a layer that is used twice."""

import contextlib
import io
import os
import sys

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.relu, self.pool = paddle.nn.ReLU(), paddle.nn.MaxPool2D(2)
        self.again = [self.relu, self.pool]
        if "--workaround" in sys.argv:
            self.again = paddle.nn.LayerList([paddle.nn.ReLU(), paddle.nn.MaxPool2D(2)])

    def forward(self, x):
        return self.again[1](self.again[0](self.pool(self.relu(x))))


net = Net()
out = net(paddle.arange(16, dtype="float32").reshape([1, 1, 4, 4])).numpy()
assert out.tolist() == [[[[15]]]], "the network does not pool twice: %s" % out
with contextlib.redirect_stdout(io.StringIO()) as printed:
    paddle.summary(net, (1, 1, 8, 8))
text = printed.getvalue()
assert "[1, 1, 2, 2]" in text, "the last output's shape is missing: %s" % text
rows = [text.count("ReLU-"), text.count("MaxPool2D-")]
assert min(rows) >= 2, "summary leaves out a call of a reused layer: %s" % rows
