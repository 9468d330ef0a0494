"""to_static converts a loop that changes nothing but its counter and a list."""

import os

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Rows(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.count = 2

    def forward(self, x):
        rows = []
        for k in range(self.count):
            rows.append(x[k].clone())
        return rows


net = Rows()
try:
    static = paddle.jit.to_static(net, full_graph=True)
except TypeError:  # older releases always convert the whole function
    static = paddle.jit.to_static(net)
got = [row.numpy().tolist() for row in static(paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]]))]
assert got == [[1, 2], [3, 4]], "unexpected rows: %s" % got
