"""no_grad in one thread leaves gradients switched on in the others."""

import os
import threading

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
entered, finished = threading.Event(), threading.Event()


def evaluate():
    with paddle.no_grad():
        entered.set()
        finished.wait()


x = paddle.to_tensor([1.0], stop_gradient=False)
thread = threading.Thread(target=evaluate, daemon=True)
thread.start()
entered.wait()
y = x * 2
finished.set()
thread.join()
assert not y.stop_gradient, "another thread's no_grad stops the gradient here"
y.backward()
assert x.gradient().tolist() == [2], "unexpected gradient: %s" % x.gradient()
