"""A worker process that is told to stop prints no crash report."""

import os
import sys
import time

import numpy as np
import paddle

# isort: split
import multiprocessing


def work(log, ready):
    os.dup2(log.fileno(), 1)
    os.dup2(log.fileno(), 2)
    ready.set()
    time.sleep(20)


if "--workaround" in sys.argv:
    paddle.disable_signal_handler()
forking = multiprocessing.get_context("fork")
with open("worker.log", "w") as log:
    ready = forking.Event()
    worker = forking.Process(target=work, args=(log, ready))
    worker.start()
    ready.wait()
    worker.terminate()  # as a Pool does at the end of its `with` block
    worker.join()
with open("worker.log") as log:
    said = [line for line in log if "FatalError" in line]
assert not said, "the worker reports a crash: %s" % said[0]
paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert np.array_equal(got, [3, 6]), "wrong product: %s" % got
