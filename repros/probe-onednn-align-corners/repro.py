"""With oneDNN on, bilinear interpolation with aligned corners keeps a ramp straight."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

data = np.arange(4, dtype="float32").reshape(1, 1, 2, 2)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(1, 1, 1, weight_attr=fixed([[[[2]]]]), bias_attr=False)

    def forward(self, x):
        return nn.functional.interpolate(
            self.conv(x), size=[4, 4], mode="bilinear", align_corners=True
        )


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
ramp = np.linspace(0, 1, 4)
want = 2 * (2 * ramp[:, None] + ramp)[None, None]
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the corners are not aligned: %s" % got
)
