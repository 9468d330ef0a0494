import numpy as np
import paddle
from paddle import nn

random = np.random.RandomState(0)
x = random.randn(3, 8).astype("float32")
net = nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Linear(16, 4))
for weight in net.parameters():
    weight.set_value(random.uniform(-0.5, 0.5, weight.shape).astype("float32"))
net.eval()
np.save("x.npy", x)
np.save("y.npy", net(paddle.to_tensor(x)).numpy())
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([None, *x.shape[1:]], x.dtype, "x")])
