"""A pass needs evidence. Where Paddle is a stand-in, it is the harness that is tested."""

import json
import shutil
import textwrap

import fakes
import pytest
from helpers import BOOM, CRASH, SEGV, bad_wheel, cli, env_named

from paddle_repros.envs import cache, install
from paddle_repros.storage import paths

fake = pytest.mark.usefixtures("fake_paddle")
FAIL = "def fail():\n    raise ValueError('boom')\n"
RAISES = "[sys.executable, '-c', 'raise ValueError(\"boom\")']"
ASIDE = {
    "thread": "threading.Thread(target=fail).start()",
    "timer": "threading.Timer(0.1, fail).start()",
    "bare thread": "import _thread\n_thread.start_new_thread(fail, ())\ntime.sleep(0.5)",
    "process": "multiprocessing.Process(target=fail).start()",
    "spawned": "if __name__ == '__main__':\n"
    "    multiprocessing.get_context('spawn').Process(target=fail).start()",
    "fork": "os.wait() if os.fork() else fail()",
    "command": f"subprocess.call({RAISES})",
    "own variables": f"subprocess.call({RAISES}, env={{}})",
    "exit handler": "import atexit\natexit.register(fail)",
    "crashed under a shell": "os.system('sh -c \"kill -SEGV \\$\\$\"; exit $?')",
    "crashed process": f"multiprocessing.Process(target=lambda: {CRASH}).start()",
    "crashed command": "subprocess.call('kill -SEGV $$', shell=True)",
    "crashed shell": "os.system('kill -SEGV $$')",
    "crashed orphan": f"if not os.fork():\n    {CRASH}\ntime.sleep(0.5)",
}
NO_PASS = {
    "if not paddle.broken:\n    sys.exit(0)\nelse:\n    f()": "exited at line 3",
    "try:\n    paddle.x\nexcept Exception:\n    sys.exit(0)\nelse:\n    assert 1 > 2": "line 5",
    "def skip():\n    sys.exit(0)\nassert skip()": "never completed its check at line 4",
    "def skip():\n    sys.exit(0)\nif paddle:\n    skip()": "exited at line 5",
    "def test_x():\n    assert paddle.broken": "never called test_x()",
    "def main():\n    paddle.x()": "never called main()",
    "def check():\n    assert paddle.broken\nassert paddle": "never called check()",
    "import unittest\nclass T(unittest.TestCase):\n    def test_x(self): pass": "test_x()",
    "def f():\n    assert paddle\n    return\n    assert paddle.broken\nf()": "check at line 5",
    "for batch in ():\n    assert batch": "never completed its check at line 3",
    "try:\n    x = paddle.x\n    assert x\nexcept Exception:\n    pass": "check at line 4",
    "try:\n    assert paddle.broken\nexcept Exception:\n    pass": "after its check at line 3",
    "if hasattr(paddle, 'x'):\n    assert paddle.x": "completed none of its checks",
    "if hasattr(paddle, 'x'):\n    if paddle.x:\n        raise KeyError": "completed none",
    "import atexit\n@atexit.register\ndef late():\n    assert paddle.broken": "AssertionError",
    "for x in (0, 1):\n    try: assert x\n    except AssertionError: pass": "after its check",
    "try:\n    if paddle: raise KeyError\nexcept Exception:\n    pass": "swallowed an error",
    "for x in (1, 0):\n    try: assert 1 / x\n    except Exception as e: print(e)": "swallowed",
    "assert paddle.broken or 'wrong'": "always true",
    "from concurrent.futures import ThreadPoolExecutor as Pool\ndef f(x): assert x\n"
    "Pool(1).map(f, [0, 1])": "after its check",
    "def main():\n    main = 1\n    print(main)": "never called main()",
    "def main(): pass\nif __name__ == 'main':\n    main()": "never called main()",
    "def test_b(): pass\ntest_b": "never called test_b()",
    "def test_a(): pass\ndef test_a(): pass\ntest_a()": "never called test_a()",
    "assert (paddle.broken, 'wrong')": "always true",
    "try:\n    str(paddle)\n    assert False\nexcept Exception as e:\n    print(e)": "own failure",
    "try:\n    str(paddle)\n    raise AssertionError\nexcept AssertionError:\n    pass": "its own",
    "try:\n    paddle.x\nexcept Exception:\n    ...": "swallowed",
    "try:\n    paddle.x\nexcept (KeyError, Exception):\n    import os\n    print(os)": "swallowed",
    "def f():\n    try: paddle.x\n    except Exception: return None\nf()": "swallowed",
    "try:\n    paddle.x\nexcept Exception as e:\n    assert 'boom' not in str(e)": "swallowed",
    "try:\n    paddle.x\nexcept Exception as e:\n    if 'boom' in str(e): raise": "swallowed",
    "import contextlib\nwith contextlib.suppress(Exception):\n    paddle.x": "never completed",
    "for r in ():\n    if r: print(r)\n    else: raise KeyError": "never completed",
    "for r in ():\n    if r: sys.exit(1)": "never completed",
    "try:\n    if paddle.broken: 1\n    else: assert 0\nexcept AssertionError: pass": "after",
    "assert [paddle.broken for _ in (1, 2)]": "always true",
    "assert paddle.broken or f'{paddle}'": "always true",
    "paddle.all = 1\nassert paddle.all": "always true",
    "def reproduce():\n    paddle.x": "never called reproduce()",
    "import multiprocessing as m\nm.Process(target=lambda: sys.exit(1)).start()": "SystemExit: 1",
}
PASSES = [
    "def main():\n    assert paddle\nif __name__ == '__main__':\n    sys.exit(main())",
    "import unittest\nclass T(unittest.TestCase):\n"
    "    def test_x(self): self.assertTrue(paddle)\nunittest.main()",
    "if hasattr(paddle, 'x'):\n    assert paddle.x\nelse:\n    assert paddle",
    "try:\n    paddle.x\n    assert False, 'it should raise'\nexcept AttributeError:\n    pass",
    "def old():\n    assert paddle.x\nassert paddle or old()",
    "import os\nif os.fork():\n    os.wait()\nelse:\n    assert paddle",
    "import multiprocessing as m, time\np = m.Process(target=time.sleep, args=[9])\n"
    "p.start()\np.terminate()",
    "import threading\nthreading.Thread(target=sys.exit).start()",
    "try:\n    assert paddle.new\nexcept AttributeError:\n    assert paddle",
    "def f():\n    if paddle:\n        assert paddle\n        return\n    assert paddle.old\nf()",
    "def check(x): assert x\ncheck(1)\ntry:\n    check(0)\nexcept AssertionError:\n    pass\n"
    "else:\n    raise KeyError('the check cannot fail')",
    "import unittest\ndef op(x): assert x\nop(1)\n"
    "with unittest.TestCase().assertRaises(AssertionError):\n    op(0)",
    "for i in (0, 1):\n    try:\n        if not i: raise OSError\n    except OSError: pass",
    "try:\n    paddle.x\nexcept Exception:\n    pass\nelse:\n    assert False",
    "def test_reader():\n    yield 1",
    "try:\n    paddle.x\nexcept Exception as e:\n    assert 'attribute' in str(e)",
    "assert [n for n in (1, 2) if n > 1]",
    "import atexit\natexit.unregister(atexit.register({}.popitem))",
]


def add_all(corpus, bodies, opening, **keys):
    for number, body in enumerate(bodies):
        corpus.add(number, opening + body, **keys)


@fake
@pytest.mark.parametrize("flags", [[], ["--fresh"]])
def test_a_failure_in_a_thread_or_a_child_is_the_repros(corpus, flags):
    opening = f"import os, sys, threading, time, paddle\nimport multiprocessing, subprocess\n{FAIL}"
    add_all(corpus, ASIDE.values(), opening, keys="affected = [{}]", failure=BOOM + SEGV)
    done, found = corpus.run("--env=3.3.1", *flags)
    assert dict(zip(ASIDE, (cell.get("failure") for cell in found.values()), strict=True)) == {
        name: "SIGSEGV" if name.startswith("crashed") else "ValueError: boom" for name in ASIDE
    }
    assert done.returncode == 0


@fake
def test_a_script_may_provoke_a_failure_on_purpose(corpus):
    script = f"import threading, paddle\n{FAIL}{ASIDE['thread']}"
    corpus.add(1, script, failure=BOOM.replace("failure", "provoked"))
    assert corpus.run("--env=3.3.1")[1]["issue-1", "3.3.1"]["outcome"] == "passed"


@pytest.mark.paddle
def test_a_data_loader_whose_generator_raises_has_not_passed(corpus):
    script = """\
        import paddle.fluid as fluid
        def batches():
            raise ValueError("boom")
        x = fluid.data("x", [None, 1], "float32")
        loader = fluid.io.DataLoader.from_generator([x], capacity=2)
        loader.set_batch_generator(batches, fluid.CPUPlace())
        list(loader())
        __import__("time").sleep(0.3)
    """
    corpus.add(1, script, "affected = [{}]")
    assert corpus.run("--env=1.6.1")[1]["issue-1", "1.6.1"]["outcome"] == "reproduced"


@fake
def test_a_script_that_skips_its_checks_has_not_passed(corpus):
    add_all(corpus, NO_PASS, "import sys, paddle\n")
    cells = corpus.run("--env=3.3.1")[1].values()
    for (body, why), cell in zip(NO_PASS.items(), cells, strict=True):
        assert (cell["outcome"], why in cell["seen"]) == ("other-failure", True), (body, cell)


@fake
def test_one_scripts_lines_do_not_excuse_anothers_exit(corpus):
    corpus.add(1, "import sys, paddle\n\nassert paddle")
    corpus.add(2, "import sys, paddle\nif paddle:\n    sys.exit(0)\nprint(paddle)")
    assert corpus.run("--env=3.3.1", "-j1")[1]["issue-2", "3.3.1"]["outcome"] == "other-failure"


@fake
def test_the_usual_ways_to_write_a_check_pass(corpus):
    add_all(corpus, PASSES, "import sys, paddle\n")
    done, _ = corpus.run("--env=3.3.1")
    assert done.returncode == 0, done.stdout


@pytest.mark.paddle
def test_a_crash_at_exit_is_seen_however_many_repros_share_the_run(corpus, real_wheel, tmp_path):
    fault = """
        class _Kept(object):
            def __del__(self, crash=__import__("ctypes").string_at):
                crash(0)
        def _softmax(*args, _plain=layers.softmax):
            layers.nn._kept = _Kept()
            return _plain(*args)
        layers.softmax = _softmax
    """
    script = "import paddle.fluid as fluid\nfluid.layers.{}(fluid.layers.ones([1, 2], 'float32'))"
    for number in range(20):
        corpus.add(number, script.format("softmax" if number == 7 else "relu"))
    wheel = bad_wheel(real_wheel("1.6.1"), tmp_path, fault)
    for names in ([], ["7"]):
        found = corpus.run("--wheel", wheel, *names)[1]
        failed = {name: c["seen"] for (name, _), c in found.items() if c["outcome"] != "passed"}
        assert failed == {"issue-7": "SIGSEGV"}


@pytest.mark.paddle
def test_what_a_script_does_between_two_imports_counts(corpus):
    corpus.add(1, 'import warnings, paddle\nwarnings.simplefilter("error")\nimport paddle.fluid')
    forked, fresh = (corpus.run("--env=1.6.1", *flags)[1] for flags in ([], ["--fresh"]))
    assert forked["issue-1", "1.6.1"]["seen"] == fresh["issue-1", "1.6.1"]["seen"]
    assert fresh["issue-1", "1.6.1"]["outcome"] == "other-failure"


@fake
def test_words_in_a_script_do_not_decide_how_it_starts(corpus):
    corpus.add(1, "import paddle  # reload FLAGS_x sys.modules")
    corpus.add(2, "from sys import modules\nassert 'paddle' not in modules\nimport paddle")
    found = corpus.run("--env=3.3.1")[1].values()
    assert [(c["outcome"], c.get("forked")) for c in found] == [("passed", True), ("passed", None)]


def library(folder, code, requires=""):
    """A wheel of `lib`."""
    info = folder / "unpacked" / "lib-1.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info.parent / "lib.py").write_text(code)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: lib\nVersion: 1\n{requires}")
    (info / "WHEEL").write_text("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    (info / "RECORD").touch()
    shutil.move(
        shutil.make_archive(folder / "a", "zip", info.parent), folder / "lib-1-py3-none-any.whl"
    )
    return f'packages = ["lib @ {(folder / "lib-1-py3-none-any.whl").as_uri()}"]'


@pytest.mark.paddle
def test_a_package_that_depends_on_paddle_gets_the_build(corpus, tmp_path):
    keys = library(tmp_path, "import paddle", "Requires-Dist: paddlepaddle==1.8.5\n")
    corpus.add(1, "import lib\nassert lib.paddle.__version__ == '1.6.1'", f"affected = []\n{keys}")
    done, _ = corpus.run("--env=1.6.1")
    assert done.returncode == 0, done.stdout


@fake
@pytest.mark.parametrize("script", ["import paddle", f"import paddle\n{CRASH}"])
def test_a_run_that_imports_another_paddle_has_no_verdict(corpus, tmp_path, script):
    (tmp_path / "paddle.py").touch()
    corpus.add(1, script, f'affected = []\nenv = {{ PYTHONPATH = "{tmp_path}" }}')
    (corpus.add(2, script) / "paddle.py").touch()
    done, found = corpus.run("--env=3.3.1")
    assert (done.returncode, {cell["outcome"] for cell in found.values()}) == (3, {"unavailable"})


@fake
def test_a_repro_runs_in_a_copy_of_its_whole_folder(corpus):
    for number in range(20):
        script = f"""\
            import os, subprocess, paddle, helper
            assert (helper.N, open("模型/weights").read()) == ({number}, "w")
            subprocess.check_call("./tool")
            os.remove("模型/weights")
        """
        folder = corpus.add(number, script)
        (folder / "helper.py").write_text(f"N = {number}")
        (folder / "模型").mkdir()
        (folder / "模型/weights").write_text("w")
        (folder / "tool").write_text("#!/bin/sh\n")
        (folder / "tool").chmod(0o755)
    done, _ = corpus.run("--env=3.3.1")
    assert (done.returncode, (folder / "模型/weights").exists()) == (0, True), done.stdout


@fake
@pytest.mark.parametrize("how", ["packages", "PYTHONPATH"])
def test_code_outside_the_folder_is_run_anew_once_it_changes(corpus, tmp_path, how):
    outcomes = []
    for code in ("raise ValueError('boom')", "pass"):
        keys = library(tmp_path / "lib", code)
        if how == "PYTHONPATH":
            keys = f'env = {{ PYTHONPATH = "{tmp_path}/lib/unpacked" }}'
        corpus.add(1, "import paddle, lib", f"affected = [{{}}]\n{keys}")
        outcomes.append(corpus.run("--env=3.3.1", "--record")[1]["issue-1", "3.3.1"]["outcome"])
    assert outcomes == ["reproduced", "passed"]


@pytest.mark.paddle
def test_an_edited_or_damaged_environment_is_installed_again(corpus, empty_cache):
    corpus.add(1, "import paddle\nassert not hasattr(paddle, 'edited')")
    assert corpus.run("--env=1.6.1")[0].returncode == 0
    for name, text in [("__init__.py", "edited = 1"), ("fluid/core.py", "(")]:
        (file,) = empty_cache.glob(f"envs/*/*/lib/python3.7/site-packages/paddle/{name}")
        file.write_text(f"{file.read_text()}\n{text}\n")
        done, _ = corpus.run("--env=1.6.1")
        assert (done.returncode, "differs from what was installed" in done.stderr) == (0, True)


def test_damaged_bytecode_is_made_again(corpus, empty_cache):
    site = fakes.site_packages(fakes.seed(env_named("3.3.1")))
    corpus.add(1)
    corpus.run("--env=3.3.1")
    (compiled,) = site.glob("paddle/__pycache__/*.pyc")
    compiled.write_bytes(compiled.read_bytes()[:40])
    assert corpus.run("--env=3.3.1")[0].returncode == 0
    assert cache.installed(install.cache_key(env_named("3.3.1")))


@pytest.mark.paddle
@pytest.mark.parametrize(
    ("script", "absent"),
    [
        ("import paddle\nfrom numpy import nothing", False),
        ((paths.REPROS / "issue-35176/repro.py").read_text(), False),
        ("from paddle.io import Dataset", True),
        ("import paddle\npaddle.to_tensor", True),
    ],
    ids=["numpy", "35176", "module", "function"],
)
@pytest.mark.parametrize("env", ["1.6.1", "1.6.1-py27"])
def test_only_a_name_that_paddle_lacks_is_an_absent_api(tmp_path, script, absent, env):
    (tmp_path / "a.py").write_text(script)
    told = cli("try", tmp_path / "a.py", "--env", env).stdout
    assert ("API absent" in told, "passes" in told) == (absent, False), told


@fake
@pytest.mark.parametrize(
    ("script", "error", "why"),
    [
        ("import paddle, my_utilities", None, "imports what the build lacks"),
        ("import paddle\nopen('train.csv')", None, "opens a file that is not there"),
        ("import paddle\nprint(undefined_name)", None, "the script itself is at fault"),
        ("import paddle\nraise KeyError('some other thing')", "ValueError: bad rank", "quotes"),
    ],
)
def test_a_failure_that_is_not_the_bug_is_not_saved(corpus, script, error, why):
    folder = corpus.add(1, script)
    (folder / "issue.toml").unlink()
    quoted = f"error = {json.dumps(error)}" * bool(error)
    (folder / "draft.toml").write_text(f'title = "A bug"\nupstream = "a/b#1"\n{quoted}')
    done = corpus.cli("try", folder, "--save", "--env=3.3.1")
    assert (done.returncode, why in done.stderr) == (2, True), done.stderr
    assert sorted(path.name for path in folder.iterdir()) == ["draft.toml", "repro.py"]


@fake
def test_releases_that_were_not_run_are_saved_as_not_known(corpus, tmp_path):
    script = "import paddle\nif paddle.release < (3, 3):\n    raise ValueError('it all went boom')"
    (tmp_path / "a.py").write_text(textwrap.dedent(script))
    save = ["--save", "--upstream=1", "--title=A bug", "--env=2.6.2", "--env=3.3.1"]
    assert corpus.cli("try", tmp_path / "a.py", *save).returncode == 0
    envs = [f"--env={name}" for name in ("1.8.5", "2.6.2", "3.2.2", "3.3.0", "3.3.1")]
    done, found = corpus.run(*envs, "--record")
    assert [c["expected"] for c in found.values()] == [None, "reproduced", None, None, "passed"]
    assert done.returncode == corpus.cli("update").returncode == 0
    expected = [cell["expected"] for cell in corpus.run(*envs)[1].values()]
    assert expected == ["reproduced"] * 3 + ["passed"] * 2
    assert 'affected = [{ fixed = "3.3.0" }]' in (corpus.root / "issue-1/issue.toml").read_text()
