import numpy as np
import paddle

net = paddle.nn.Linear(4, 2)
net.weight.set_value(np.arange(8, dtype="float32").reshape(4, 2))
paddle.distributed.save_state_dict(net.state_dict(), "checkpoint")
