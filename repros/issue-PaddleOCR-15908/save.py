"""Save a model that doubles its input and pools it."""

import paddle

two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
net = paddle.nn.Sequential(paddle.nn.Conv2D(1, 1, 1, weight_attr=two), paddle.nn.MaxPool2D(2))
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([1, 1, 4, 4], "float32")])
