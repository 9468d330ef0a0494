"""Two oneDNN predictors serve requests that come one by one, each on a new thread, as in Flask."""

import os
import sys
import time

import numpy as np
import paddle

# isort: split
from concurrent.futures import ThreadPoolExecutor


def load():
    graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
    config = paddle.inference.Config(graph, "model/net.pdiparams")
    config.enable_mkldnn()
    return paddle.inference.create_predictor(config)


def serve(value):
    data = np.full((1, 3, 32, 32), value, "float32")
    for stage in stages:
        stage.get_input_handle(stage.get_input_names()[0]).copy_from_cpu(data)
        stage.run()
        data = stage.get_output_handle(stage.get_output_names()[0]).copy_to_cpu()
    return data


mean = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(1 / 27))
net = paddle.nn.Conv2D(3, 3, 3, weight_attr=mean)
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([1, 3, None, None], "float32")])
stages = [load(), load()]
lasting = ThreadPoolExecutor(1)
for value in range(1, 5):
    with ThreadPoolExecutor(1) as fresh:
        got = (lasting if "--workaround" in sys.argv else fresh).submit(serve, value).result()
    assert np.allclose(got, value, rtol=1e-4), "wrong mean for request %d" % value
    time.sleep(0.1)  # once a thread is gone, the next gets its id, under which primitives are kept
lasting.shutdown()
