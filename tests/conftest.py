import functools
import http.server
import os
import signal
import threading

import fakes
import pytest
from helpers import Corpus, env_named
from hypothesis import settings

from paddle_repros.envs import index
from paddle_repros.envs.download import download

# A background job inherits "ignore Ctrl-C", and would hand it on to the runs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def corpus(tmp_path):
    return Corpus(tmp_path / "我的 project" / "repros")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PADDLE_REPROS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def fake_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fake-cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PADDLE_REPROS_CACHE", str(folder))
        for name in ("1.6.1", "1.8.5", "2.6.2", "3.2.2", "3.3.0", "3.3.1"):
            fakes.seed(env_named(name))
    return folder


@pytest.fixture
def fake_paddle(fake_cache, monkeypatch):
    """The default matrix, 3.2.2 and 3.3.0 are stand-ins."""
    monkeypatch.setenv("PADDLE_REPROS_CACHE", str(fake_cache))


@pytest.fixture
def serve():
    """Start a loopback server for a handler class, and give its address."""
    servers = []

    def start(handler):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def loopback_index(serve, tmp_path):
    """An index's address, and a function that makes some wheels all that it offers."""
    folder = tmp_path / "index" / "paddlepaddle"
    folder.mkdir(parents=True)

    def offer(*wheels):
        for old in folder.iterdir():
            old.unlink()
        for wheel in wheels:
            os.symlink(wheel, folder / wheel.name)
        links = "".join(f'<a href="{wheel.name}">{wheel.name}</a>' for wheel in wheels)
        (folder / "index.html").write_text(links)

    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder.parent)
    return serve(handler) + "/", offer


@pytest.fixture(scope="session")
def real_wheel(tmp_path_factory):
    """PyPI's wheel of 1.6.1 or 1.8.5."""

    @functools.cache
    def fetch(version, python="3.7"):
        project = "paddlepaddle-tiny" if version == "1.6.1" else "paddlepaddle"
        urls = {str(v): url for v, url in index.linux_wheels(index.PYPI, project, python).items()}
        return download(urls[version], tmp_path_factory.mktemp("wheel"))

    return fetch
