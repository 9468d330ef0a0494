"""With oneDNN on, a column of labels, a column of scores and the boxes are joined row by row."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

data = np.arange(12, dtype="float32").reshape(2, 6)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.gain = self.create_parameter([1], fixed([2]))

    def forward(self, x):
        return paddle.concat([x[:, 0:1], x[:, 1:2], x[:, 2:] * self.gain], axis=1)


net = Net()
net.eval()
paddle.jit.save(net, "model/net", [paddle.static.InputSpec(data.shape)])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if "--workaround" not in sys.argv:
    config.enable_mkldnn()
elif hasattr(config, "disable_mkldnn"):
    config.disable_mkldnn()
predictor = inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = data * [1, 1, 2, 2, 2, 2]
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the joined rows are scrambled: %s" % got
)
