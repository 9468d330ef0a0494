"""Loopback stand-ins for a nightly index and for GitHub's issues."""

import http.server
import json
from urllib.parse import quote, unquote


class Quiet(http.server.BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def answer(self, status, body, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def nightly_index(wheels):
    """`wheels` has each file's name and path. A link's text is a path, and there is no hash."""

    class Index(Quiet):
        def do_GET(self):
            name = unquote(self.path.rpartition("/")[2])
            if name:
                return self.answer(200, wheels[name].read_bytes(), "application/zip")
            links = (
                f'<a href="/files/{quote(n)}">nightly/cpu/paddlepaddle/{n}</a>' for n in wheels
            )
            self.answer(200, "<br>".join(links).encode(), "text/html")

    return Index


def github(issues, calls, status=lambda: 200):
    class GitHub(Quiet):
        def handle_any(self):
            sent = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            path = self.path.partition("?")[0].removeprefix("/repos/o/r")
            if status() != 200:
                return self.answer(status(), b"{}")
            if self.command == "GET":
                return self.answer(200, json.dumps(issues).encode())
            calls.append((self.command, path, sent))
            if path == "/issues":
                issues.append({"number": len(issues) + 1, "state": "open", **sent})
                return self.answer(201, json.dumps(issues[-1]).encode())
            if self.command == "PATCH":
                issues[int(path.split("/")[2]) - 1].update(sent)
                return self.answer(200, json.dumps(issues[int(path.split("/")[2]) - 1]).encode())
            self.answer(201, b"{}")

        do_GET = do_POST = do_PATCH = handle_any

    return GitHub
