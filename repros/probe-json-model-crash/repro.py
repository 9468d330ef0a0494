"""The predictor runs a model that 3.3.1 saved, or refuses it with an error and goes on working."""

import os

import numpy as np
import paddle
from paddle import inference


def load(graph, weights):
    config = inference.Config(graph, weights)
    if os.environ.get("REPRO_DEVICE") == "gpu":
        config.enable_use_gpu(100, 0)
    return inference.create_predictor(config)


x, weight = np.ones([2, 4], "float32"), np.arange(8, dtype="float32").reshape(4, 2)
try:
    predictor = load("model/net.json", "model/net.pdiparams")
except ValueError:
    net = paddle.nn.Linear(4, 2)
    net.weight.set_value(weight)
    paddle.jit.save(net, "own/net", [paddle.static.InputSpec([2, 4], "float32", "x")])
    predictor = load("own/net.pdmodel", "own/net.pdiparams")
predictor.get_input_handle("x").copy_from_cpu(x)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert np.allclose(got, x @ weight), "the model is wrong: %s" % got
