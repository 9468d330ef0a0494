"""Post-training quantization observes the input of a custom quantized layer once."""

import os

import numpy as np
import paddle
from paddle.quantization import PTQ, QuantConfig
from paddle.quantization.observers import AbsmaxObserver

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


class Quantized(paddle.nn.Layer):
    def __init__(self, layer, config):
        super().__init__()
        self.source = layer
        self.observer = config.activation._instance(layer)

    def forward(self, x):
        return self.source(self.observer(x))


two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
net = paddle.nn.Sequential(paddle.nn.Linear(2, 1, two))
net.eval()
config = QuantConfig(activation=AbsmaxObserver(quant_bits=8), weight=None)
config.add_qat_layer_mapping(paddle.nn.Linear, Quantized)
quantized = PTQ(config).quantize(net)
got = quantized(paddle.to_tensor([[1.0, 3.0]])).numpy()
assert np.allclose(got, 8), "observing changes the result: %s" % got
inner = type(quantized[0].source).__name__
assert inner == "Linear", "a quantized layer is observed twice: %s" % inner
