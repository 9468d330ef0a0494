"""`debug`, through a real terminal."""

import os
import shutil

import pexpect
import pytest
from helpers import COMMAND, cli


def terminal(*args):
    return pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], *map(str, args)],
        encoding="utf-8",
        timeout=300,
        env=os.environ | {"TERM": "xterm"},
    )


def status(session):
    session.expect(pexpect.EOF)
    return session.wait()


@pytest.mark.paddle
def test_pdb_stops_at_the_assert():
    session = terminal("debug", "48663", "--pdb")
    session.expect(r"-> assert np.isclose\(got.*the mean counts ignored rows.*\(Pdb\) ")
    session.sendline("p round(got / np.log(5), 3)")
    session.expect_exact("0.5")
    session.sendline("q")
    assert status(session) == 1


@pytest.mark.paddle
@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_gdb_stops_at_the_segfault():
    session = terminal("debug", "38900", "--gdb")
    session.expect_exact("received signal SIGSEGV")
    session.expect("GridSampleGradKernel")
    session.expect_exact("(gdb) ")
    session.sendline("with confirm off -- quit")
    assert status(session) == 0


@pytest.mark.usefixtures("fake_paddle")
def test_output_is_live_and_ctrl_c_reaches_pdb(corpus):
    corpus.add(1, "import time\nturns = 41\nprint('waiting')\nwhile True: time.sleep(0.1)")
    session = terminal("debug", 1, "--repros", corpus.root, "--pdb")
    session.expect_exact("waiting")
    session.sendintr()
    session.expect_exact("(Pdb) ")
    session.sendline("p turns + 1")
    session.expect_exact("42")
    session.sendline("q")
    assert status(session) == 1


@pytest.mark.usefixtures("fake_paddle")
def test_the_shell_has_the_repros_folder_and_variables(corpus, monkeypatch):
    script = "import os, paddle\nprint(open('data').read(), os.environ['A'], paddle.__version__)"
    folder = corpus.add(1, script, 'affected = []\nenv = { A = "b c" }')
    (folder / "data").write_text("kept")
    monkeypatch.setenv("SECRET", "x")
    session = terminal("debug", 1, "--repros", corpus.root, "--env", "2.6.2", "--shell")
    session.expect_exact("(issue-1) $ ")
    session.sendline('python repro.py; rm data; echo "[$SECRET]"; exit 7')
    session.expect(r"kept b c 2\.6\.2\s+\[\]")
    assert status(session) == 7 and (folder / "data").exists()


@pytest.mark.usefixtures("fake_paddle")
def test_the_status_is_the_scripts(corpus):
    script = "import os, sys\nif '--workaround' not in sys.argv: os.abort()"
    corpus.add(1, script, 'affected = []\nworkaround = { summary = "Do not." }')
    assert corpus.cli("debug", 1).returncode == 134
    assert corpus.cli("debug", 1, "--workaround").returncode == 0
    assert corpus.cli("debug", 1, "--pdb", "--gdb").returncode == 2
    assert corpus.cli("debug", 1, "--matrix", "default").returncode == 2


@pytest.mark.usefixtures("fake_paddle")
def test_colour_is_for_a_terminal_alone(corpus):
    corpus.add(1)
    args = "run", "--repros", corpus.root, "--env", "3.3.1"
    session = terminal(*args)
    session.expect(r"\x1b\[32mpassed")
    assert status(session) == 0 and "\x1b" not in cli(*args).stdout
