"""A predictor runs at the optimization level that PaddleOCR 3 and PaddleX ask for."""

import os
import sys

import numpy as np
import paddle

paddle.set_device("cpu")
two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
net = paddle.nn.Linear(3, 1, weight_attr=two)
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([1, 3], "float32")])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = paddle.inference.Config(graph, "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
if "--workaround" not in sys.argv:
    config.set_optimization_level(3)
predictor = paddle.inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(np.float32([[-1, 2, 3]]))
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert got.tolist() == [[8]], "wrong result: %s" % got
