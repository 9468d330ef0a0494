"""Run one operator on the wanted device, and print which Paddle ran it."""

import ctypes
import glob
import json
import os
import platform
import sys

import numpy as np
import paddle

MYPY = False
if MYPY:
    from typing import List, Tuple

SITE = os.path.dirname(os.path.dirname(paddle.__file__))
_CAPABILITY_ATTRIBUTES = (75, 76)


def wheels():
    # type: () -> List[Tuple[str, str, bool]]
    """Those beside the package: each one's name and version, and whether it is still as it came.

    `paddle.__version__` alone can be wrong.
    """
    found, stamp = [], getattr(getattr(paddle, "version", None), "__file__", paddle.__file__)
    for folder in glob.glob(SITE + "/paddlepaddle*.dist-info"):
        with open(folder + "/METADATA", "rb") as file:
            lines = file.read().decode("utf-8", "replace").splitlines()
        fields = dict(line.split(": ", 1) for line in reversed(lines) if ": " in line)
        installed = max(map(os.path.getmtime, glob.glob(folder + "/*")))
        intact = os.path.getmtime(stamp) <= installed
        found.append((fields["Name"].replace("_", "-"), fields["Version"], intact))
    return found


def loaded():
    # type: () -> List[str]
    with open("/proc/self/maps") as file:
        mapped = {line.split(None, 5)[-1].strip() for line in file if ".so" in line}
    return sorted(filter(os.path.isfile, mapped))


def surroundings():
    # type: () -> List[str]
    """What else an interpreter of the user's own has loaded, or could."""
    libraries = ["%s %r" % (path, os.path.getctime(path)) for path in loaded()]
    return libraries + sorted(n for folder in sys.path for n in glob.glob(folder + "/*.*-info"))


def card(newest):
    # type: (float) -> str
    driver = ctypes.CDLL("libcuda.so.1")
    assert driver.cuInit(0) == 0, "the CUDA driver finds no GPU"
    name, numbers = ctypes.create_string_buffer(256), [ctypes.c_int(), ctypes.c_int()]
    assert driver.cuDeviceGetName(name, len(name), 0) == 0, "the CUDA driver finds no GPU"
    for number, attribute in zip(numbers, _CAPABILITY_ATTRIBUTES):
        driver.cuDeviceGetAttribute(ctypes.byref(number), attribute, 0)
    capability = float("%d.%d" % (numbers[0].value, numbers[1].value))
    label = "%s (compute capability %s)" % (name.value.decode(), capability)
    assert capability <= newest, "%s is too new for this build, which stops at %s" % (label, newest)
    return label


def run_operator(gpu):
    # type: (bool) -> None
    if hasattr(paddle, "to_tensor"):
        paddle.set_device("gpu" if gpu else "cpu")
        result = paddle.to_tensor(np.ones((2, 2), "float32"))
        result = paddle.matmul(result, result)
        on_gpu = result.place.is_gpu_place()
    else:
        from paddle import fluid  # gone since 2.6

        ones = fluid.layers.fill_constant([2, 2], "float32", 1)
        product = fluid.layers.matmul(ones, ones)
        product.persistable = True
        fluid.Executor(fluid.CUDAPlace(0) if gpu else fluid.CPUPlace()).run()
        result = fluid.global_scope().find_var(product.name).get_tensor()
        on_gpu = gpu and result._place().is_gpu_place()
    values = result.numpy() if hasattr(result, "numpy") else np.array(result)
    assert values.tolist() == [[2, 2], [2, 2]], "matmul gave %s" % values
    assert on_gpu == gpu, "the operator ran on the wrong device"


def main():
    # type: () -> None
    gpu = os.environ["REPRO_DEVICE"] == "gpu"
    label = card(float(sys.argv[1])) if gpu else ""
    run_operator(gpu)
    found = {
        "wheels": wheels(),
        "python": platform.python_version(),
        "commit": getattr(getattr(paddle, "version", None), "commit", ""),
        "gpu": label,
        "reports": getattr(paddle, "__version__", "0.0.0"),
        "path": paddle.__file__,
        "installed": sorted(map(os.path.basename, glob.glob(SITE + "/*.*-info"))),
        "surroundings": surroundings() if "own" in sys.argv else [],
        "loaded": loaded() if "own" in sys.argv else [],
    }
    print("\nBUILD " + json.dumps(found))
    sys.stdout.flush()
    os._exit(0)  # a crash at exit is for the repros to show


if __name__ == "__main__":
    main()
