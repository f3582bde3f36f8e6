"""An exported site, served with faults of a test's choosing and with frames that wait for it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# No frame comes unasked, so a test is as quick on a busy machine, and means the same.
_PROBES = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
    window.touches = [];
    addEventListener("pointerdown", (event) => touches.push([event.pointerType, event.isTrusted]));
    window.voices = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { voices += 1; start.call(this); };
    let [waiting, now] = [[], 0];
    window.realFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.pass = (seconds) => {
        for (let left = 1000 * seconds; left > 0; left -= 250) {
            now = (now || performance.now()) + Math.min(left, 250);
            for (const callback of waiting.splice(0)) callback(now);
        }
    };
"""
_OWN_FILES_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval'"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server, self.path.partition("?")[0]
        if path == "/":
            page = (site.folder / "index.html").read_text("utf-8")
            self._send(page.replace("<title>", f"<script>{_PROBES}{site.script}</script><title>"))
        elif path[1:] in site.damaged:
            self._send("not what it should be")
        else:
            super().do_GET()

    def send_head(self):
        if self.path[1:] in self.server.missing:
            return self.send_error(404)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")  # or a fault would be hidden by a good copy
        super().end_headers()

    def log_message(self, *arguments):
        pass

    def _send(self, text):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Security-Policy", _OWN_FILES_ONLY)
        self.end_headers()
        self.wfile.write(text.encode())


class StaticSite(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.missing, self.damaged, self.script = (), (), ""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser drops what it no longer needs."""

    @contextmanager
    def faulty(self, missing=(), damaged=(), script=""):
        """`script` runs before the page's own."""
        self.missing, self.damaged, self.script = missing, damaged, script
        try:
            yield
        finally:
            self.missing, self.damaged, self.script = (), (), ""
