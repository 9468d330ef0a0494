import http.server
import json
import tomllib

import pytest

CODE = "import paddle\nx = paddle.ones(\n    [2]\n)\nprint(x)\n"


@pytest.fixture
def github(serve, monkeypatch):
    class Api(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            status = int(self.path.removeprefix("/repos/PaddlePaddle/Paddle/issues/"))
            self.send_response(status)
            self.send_header("X-RateLimit-Remaining", "0" if status == 403 else "9")
            self.end_headers()
            body = f"Paddle\xa0\x1b[1m2.6.2\n```\n{CODE}open('ran', 'w')\n```".replace("\n", "\r\n")
            self.wfile.write(json.dumps({"title": 'It "breaks"', "body": body}).encode())

    monkeypatch.setenv("GITHUB_API_URL", serve(Api))
    return "https://github.com/PaddlePaddle/Paddle/issues/"


def test_a_draft_lists_what_is_missing_runs_nothing_and_overwrites_nothing(
    corpus, github, tmp_path
):
    done = corpus.cli("new", github + "200#issuecomment-1", cwd=tmp_path)
    assert "Not found: python, cuda, error" in done.stdout
    assert tomllib.loads((corpus.root / "issue-200" / "draft.toml").read_text()) == {
        "title": 'It "breaks"',
        "upstream": "PaddlePaddle/Paddle#200",
        "reported-on": "2.6.2",
    }
    assert not (tmp_path / "ran").exists()
    (corpus.root / "issue-200" / "repro.py").write_text("mine")
    assert corpus.cli("new", github + "200").returncode == 2
    assert (corpus.root / "issue-200" / "repro.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("answer", "status", "told"),
    [
        (404, 2, "no such issue"),
        (403, 3, "rate limit"),
        (429, 3, "rate limit"),
        (502, 3, "answered 502"),
    ],
)
def test_github_errors_are_told_as_such(corpus, github, answer, status, told):
    done = corpus.cli("new", f"{github}{answer}")
    assert (done.returncode, list(corpus.root.iterdir())) == (status, [])
    assert told in done.stderr
