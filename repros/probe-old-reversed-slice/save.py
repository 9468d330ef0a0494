import paddle


class Net(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.weight = self.create_parameter([4, 4])
        self.weight.set_value(2 * paddle.eye(4))

    def forward(self, x):
        doubled = paddle.matmul(x, self.weight)
        return doubled[:, ::-1]


paddle.jit.save(Net(), "model/net", [paddle.static.InputSpec([2, 4], "float32", "x")])
