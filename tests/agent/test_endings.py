"""Endings and containment, on real Paddle: forked and fresh, on Python 3 and 2.7."""

import os
import subprocess
import sys
import textwrap

import psutil
import pytest
from helpers import env_named
from msgspec.structs import replace

from paddle_repros.execution.plan import opening_of
from paddle_repros.execution.runner import Script
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.repro import untracked
from paddle_repros.rules.forking import INERT

pytestmark = pytest.mark.paddle


class Scripts:
    def __init__(self, runner, env):
        self.runner, self.env = runner, env

    def observe(self, script, fresh=False, **keys):
        repro = untracked("a", script)
        repro = replace(repro, issue=replace(repro.issue, **keys))
        return self.runner.observe(Script(repro), None if fresh else opening_of(repro, self.env))


@pytest.fixture(scope="module", params=["1.6.1", "1.6.1-py27"])
def runner(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CALLERS_SECRET", "1")
        with open_runner(env := env_named(request.param)) as (runner, _):
            yield Scripts(runner, env)


@pytest.fixture(params=["forked", "fresh"])
def observe(runner, request):
    def run(body, **options):
        script = "import os, signal, subprocess, sys, time\nimport paddle\n" + textwrap.dedent(body)
        return runner.observe(script, fresh=request.param == "fresh", **options)

    yield run
    assert str(run("pass")) == "ran to its end", "it cost more than its own cell"


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("print('ValueError: boom')", "ran to its end"),
        ("raise KeyError(1)", "KeyError: 1"),
        ("raise ValueError(u'\\u9519')", "ValueError: 错"),
        ("x = 1\nsys.exit(0)", "ran to its end"),
        ("sys.exit(0)\nassert False", "exited at line 3, before its end"),
        ("def f():\n  sys.exit(0)\n  g()\nif 1:\n  f()", "exited at line 4, before its end"),
        ("def f():\n  x = 1\n  sys.exit(0)\nif __name__ == '__main__':\n  f()", "ran to its end"),
        ("def test_it():\n  assert paddle", "never called test_it()"),
        ("for x in ():\n  assert x", "never completed its check at line 4"),
        ("import threading\nthreading.Thread(target={}.pop, args=[1]).start()", "KeyError: 1"),
        ("import multiprocessing as m\nm.Process(target={}.pop, args=[1]).start()", "KeyError: 1"),
        ("subprocess.call([sys.executable, '-c', '{}[1]'])", "KeyError: 1"),
        ("for x in 'ab':\n  sys.exit(0)", "exited at line 4, before its end"),
        ("os._exit(0)", "exited with status 0 before its end"),
        ("sys.exit(77)", "exited with status 77"),
        ("import ctypes\nctypes.string_at(0)", "SIGSEGV"),
        ("import atexit\natexit.register(os.abort)", "SIGABRT"),
        ("class A(object):\n  def __del__(self, f=os.abort): f()\na = A()", "SIGABRT"),
        ("import ctypes\nc = ctypes.CDLL(None)\nc.on_exit(c.abort, None)", "SIGABRT"),
        ("c = __import__('cty' 'pes').CDLL(None)\nc.on_exit(c.abort, None)", "SIGABRT"),
        ("a = type('A', (object,), {'__d' 'el__': staticmethod(os.abort)})()", "SIGABRT"),
        ("import atexit\natexit.register(time.sleep, 0.1)\nsys.exit(3)", "exited with status 3"),
        ("from threading import Timer\nTimer(0.2, os.abort).start()", "SIGABRT"),
        ("if not os.fork(): raise KeyError\nos.wait()", "KeyError"),
        ("assert sys.stdin.read() == ''", "ran to its end"),
        ("os.closerange(0, 256)\nraise KeyError(2)", "KeyError: 2"),
        ("os.killpg(0, signal.SIGTERM)", "SIGTERM"),
        ("assert __name__ == '__main__' and open(__file__).read()", "ran to its end"),
        ("assert 'CALLERS_SECRET' not in os.environ", "ran to its end"),
        ("import resource as r\nassert r.getrlimit(r.RLIMIT_CORE) == (0, 0)", "ran to its end"),
    ],
)
def test_each_ending_is_told_apart(observe, body, told):
    assert str(observe(body)) == told


def test_a_plain_script_is_forked_and_one_that_sets_flags_is_not(runner):
    assert runner.observe("import paddle.fluid").forked
    script = """\
        import os
        os.environ["FLAGS_check_nan_inf"] = "1"
        import paddle.fluid as fluid
        infinite = fluid.layers.log(fluid.layers.zeros([1], "float32"))
        fluid.Executor(fluid.CPUPlace()).run(fetch_list=[infinite])
    """
    seen = runner.observe(textwrap.dedent(script))
    assert (seen.forked, "contains Inf" in seen.message) == (False, True)


def test_a_hang_outranks_its_exception_and_cannot_ignore_its_end(observe):
    body = """
        import threading
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        threading.Thread(target=time.sleep, args=[600]).start()
        raise ValueError("boom")
    """
    assert observe(body, timeout=0.5).ending == "hang"


def test_a_flood_keeps_its_head_and_tail(observe):
    seen = observe("print('head')\nfor _ in range(50): print('x' * 10**6)\nprint('tail')")
    assert seen.ending == "finished"
    assert len(seen.output) < 40_000
    assert (seen.output[:4], seen.output[-5:]) == ("head", "tail\n")


def test_memory_is_capped(observe):
    seen = observe("hog = b'x' * (600 << 20)\ntime.sleep(20)", memory_mb=400)
    assert str(seen) == "used more than 400 MB of memory"


@pytest.mark.parametrize("victim", ["", "os.getppid()", "parent_of(os.getppid())"])
def test_no_child_survives_even_if_the_agent_is_killed(observe, victim):
    marker = f"600.{os.getpid()}"
    body = f"""
        parent_of = lambda pid: int(open("/proc/%d/stat" % pid).read().split()[3])
        subprocess.Popen(["sleep", "{marker}"], preexec_fn=os.setsid, env={{}})
    """
    seen = observe(
        textwrap.dedent(body) + (f"os.kill({victim}, 9)\ntime.sleep(9)" if victim else "")
    )
    assert seen.ending == ("stopped" if victim else "finished")
    assert not [
        p for p in psutil.process_iter(["cmdline"]) if p.info["cmdline"] == ["sleep", marker]
    ]


def test_each_repro_starts_with_its_own_empty_folders(observe):
    body = """
        for folder in (".", os.environ["HOME"], os.environ["TMPDIR"]):
            os.mkdir(folder + "/mine")
            os.chmod(folder + "/mine", 0)
    """
    assert [str(observe(body)) for _ in range(2)] == ["ran to its end"] * 2


def test_a_repro_has_loopback_and_no_other_network(observe):
    if subprocess.run(["unshare", "--map-root-user", "--net", "true"]).returncode:
        pytest.skip("this kernel allows no unprivileged network namespace")
    body = """
        import socket
        assert not open("/proc/net/route").readlines()[1:]
        server = socket.socket()
        server.bind(("127.0.0.1", 0))
        server.listen(1)
        socket.create_connection(server.getsockname())
    """
    assert str(observe(body)) == "ran to its end"


def test_a_slow_import_is_no_hang(runner):
    script = """\
        import sys, time
        class Slow(object):
            def find_module(self, name, path=None):
                time.sleep(1.5 * (name == "paddle"))
        sys.meta_path.insert(0, Slow())
        import paddle
    """
    assert str(runner.observe(textwrap.dedent(script), timeout=1)) == "ran to its end"


def test_a_loaded_machine_is_no_hang(runner):
    core = str(min(os.sched_getaffinity(0)))
    spin = ["taskset", "-c", core, sys.executable, "-c", "while True: pass"]
    hogs = [subprocess.Popen(spin) for _ in range(4)]
    script = f"""\
        import os, subprocess, paddle
        subprocess.call(["taskset", "-pc", "{core}", str(os.getpid())])
        while sum(os.times()[:2]) < 0.9: pass
    """
    try:
        seen = runner.observe(textwrap.dedent(script), timeout=2)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert str(seen) == "ran to its end"


def test_variables_and_packages_are_for_one_repro_alone(runner):
    script = "import os, paddle, termcolor\nassert os.environ['MINE'] == 'a b'"
    assert (
        str(runner.observe(script, env={"MINE": "a b"}, packages=["termcolor"])) == "ran to its end"
    )
    assert "ImportError" in runner.observe(script).classes


def test_an_inert_module_loads_no_outside_library(runner):
    script = f"""\
        libraries = lambda: {{x.split()[-1] for x in open("/proc/self/maps") if ".so" in x}}
        before = libraries()
        import {", ".join(sorted(INERT))}
        assert not [path for path in libraries() - before if "lib-dynload" not in path]
    """
    assert str(runner.observe(textwrap.dedent(script))) == "ran to its end"
