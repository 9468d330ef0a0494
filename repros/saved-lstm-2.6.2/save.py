import numpy as np
import paddle
from paddle import nn


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.embedding, self.lstm = nn.Embedding(10, 8), nn.LSTM(8, 4)

    def forward(self, x):
        return self.lstm(self.embedding(x))[0]


random = np.random.RandomState(0)
x = random.randint(10, size=(2, 5)).astype("int64")
net = Net()
for weight in net.parameters():
    weight.set_value(random.uniform(-0.5, 0.5, weight.shape).astype("float32"))
net.eval()
np.save("x.npy", x)
np.save("y.npy", net(paddle.to_tensor(x)).numpy())
paddle.jit.save(net, "model/net", [paddle.static.InputSpec([None, *x.shape[1:]], x.dtype, "x")])
