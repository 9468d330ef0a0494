"""Two threads that serve requests with one predictor each get their own result."""

import os
import sys

import numpy as np
import paddle

# isort: split
from concurrent.futures import ThreadPoolExecutor

paddle.set_device("cpu")
two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
net = paddle.nn.Linear(1, 1, weight_attr=two)
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([1, 1], "float32")])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = paddle.inference.Config(graph, "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
mine = paddle.inference.create_predictor(config)
theirs = mine.clone() if "--workaround" in sys.argv else mine


def serve(predictor, value, meanwhile=lambda: None):
    predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(np.float32([[value]]))
    predictor.run()
    meanwhile()
    result = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
    predictor.try_shrink_memory()
    return result.item()


with ThreadPoolExecutor(1) as other:  # its whole request falls between this one's run and read
    got = serve(mine, 3, lambda: other.submit(serve, theirs, 5).result())
assert got == 6, "a thread reads the result of another: %s" % got
