import numpy as np
import paddle

net = paddle.nn.Linear(4, 2)
net.weight.set_value(np.arange(8, dtype="float32").reshape(4, 2))
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([2, 4], "float32", "x")])
