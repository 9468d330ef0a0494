"""A layer whose Python loop has a break can be converted, saved and loaded."""

import os
import sys
import tempfile

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class WithBreak(paddle.nn.Linear):
    def forward(self, x):
        for step in range(5):
            if step == 3:
                break
        return paddle.matmul(x, self.weight)


class WithoutBreak(paddle.nn.Linear):
    def forward(self, x):
        for _ in range(3):
            pass
        return paddle.matmul(x, self.weight)


net = (WithoutBreak if "--workaround" in sys.argv else WithBreak)(4, 2, bias_attr=False)
weight = np.arange(8, dtype="float32").reshape(4, 2)
net.weight.set_value(weight)
path = os.path.join(tempfile.mkdtemp(), "net")
paddle.jit.save(net, path, input_spec=[paddle.static.InputSpec([4, 4], "float32")])
got = paddle.jit.load(path)(paddle.eye(4)).numpy()
assert np.allclose(got, weight), "the loaded layer differs: %s" % got
