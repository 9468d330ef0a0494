import numpy as np
import paddle
from paddle import nn

random = np.random.RandomState(0)
x = random.randn(2, 3, 8, 8).astype("float32")
features = nn.Conv2D(3, 4, 3, padding=1), nn.BatchNorm2D(4), nn.ReLU(), nn.MaxPool2D(2)
net = nn.Sequential(*features, nn.Flatten(), nn.Linear(64, 4))
for name, weight in net.state_dict().items():
    weight.set_value(
        random.uniform(-0.5, 0.5, weight.shape).astype("float32") + ("variance" in name)
    )
net.eval()
np.save("x.npy", x)
np.save("y.npy", net(paddle.to_tensor(x)).numpy())
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([None, *x.shape[1:]], x.dtype, "x")])
