"""Both layers of a stacked RNN get the right weight gradients."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
rng = np.random.RandomState(0)
data = rng.randn(3, 2).astype("float32")


def sigmoid(v):
    return 1 / (1 + np.exp(-v))


def total(kind, weights):
    """Sum the network's outputs with NumPy, in float64."""
    rows = data
    for layer in "01":
        w_in, w_state = weights["weight_ih_l" + layer], weights["weight_hh_l" + layer]
        state, memory, outputs = np.zeros(2), np.zeros(2), []
        for row in rows:
            a, b = (w_in @ row).reshape(-1, 2), (w_state @ state).reshape(-1, 2)
            gates = sigmoid(a + b)
            if kind == "SimpleRNN":
                state = np.tanh(a[0] + b[0])
            elif kind == "GRU":
                state = gates[1] * state + (1 - gates[1]) * np.tanh(a[2] + gates[0] * b[2])
            else:
                memory = gates[1] * memory + gates[0] * np.tanh(a[2] + b[2])
                state = gates[3] * np.tanh(memory)
            outputs.append(state)
        rows = outputs
    return np.sum(rows)


for kind in ["SimpleRNN", "GRU", "LSTM"]:
    net = getattr(paddle.nn, kind)(2, 2, num_layers=2)
    weights = {}
    for name in ["weight_ih_l0", "weight_hh_l0", "weight_ih_l1", "weight_hh_l1"]:
        weight, bias = getattr(net, name), getattr(net, name.replace("weight", "bias"))
        weights[name] = rng.randn(*weight.shape)
        weight.set_value(weights[name].astype("float32"))
        bias.set_value(np.zeros(bias.shape, "float32"))
    net(paddle.to_tensor(data[None], stop_gradient=False))[0].sum().backward()
    for name, value in weights.items():
        step = rng.randn(*value.shape)
        up, down = (total(kind, {**weights, name: value + h * step}) for h in (1e-6, -1e-6))
        got = (getattr(net, name).gradient() * step).sum()
        assert np.isclose(got, (up - down) / 2e-6, atol=1e-3), (
            "wrong stacked RNN gradient: %s of %s" % (name, kind)
        )
