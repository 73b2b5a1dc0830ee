"""The system's Firefox and WebKitGTK, with as much of a Playwright page as a `Driver` needs.

Playwright drives only its own builds of them, so these speak WebDriver: WebKit's over HTTP, and
Firefox's over its Marionette socket.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx

_PATIENCE_SECONDS = 150
_CALL = """const done = arguments[1];
Promise.resolve().then(() => (%s)(arguments[0]))
  .then((value) => done({ value }), (error) => done({ failure: String(error) }));"""
_WISHES = {"timeouts": {"script": 120_000}}
_ROUTES = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ExecuteAsyncScript": "execute/async",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "dom.w3c_touch_events.enabled": 1,
    # With no names to look up, it can call nobody but the table.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


class Page:
    def __init__(self, command, pointer):
        self._command, self._pointer, self._scripts = command, pointer, set()
        self.mouse = self.touchscreen = SimpleNamespace(click=self._press, tap=self._press)

    def add_init_script(self, script):
        """WebDriver has no such thing, so these run once the page has loaded."""
        self._scripts.add(script)

    def goto(self, url):
        self._command("Navigate", url=url)
        for script in self._scripts:
            self._command("ExecuteScript", script=script, args=[])

    def evaluate(self, function, argument=None):
        script = _CALL % function
        answer = self._command("ExecuteAsyncScript", script=script, args=[argument])
        assert "failure" not in answer, answer["failure"]
        return answer.get("value")

    def set_viewport_size(self, size):
        """Of the window, in truth, which is never narrower than about 450 px."""
        self._command("SetWindowRect", **size)

    def _press(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        pointer = {"type": "pointer", "id": "one", "parameters": {"pointerType": self._pointer}}
        self._command("PerformActions", actions=[{**pointer, "actions": steps}])


def firefox_program():
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit_program():
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def firefox(home):
    """Whatever the browser keeps goes in the folder `home`."""
    settings = (
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _FIREFOX_SETTINGS.items()
    )
    (home / "user.js").write_text("\n".join(settings))
    with ExitStack() as stack:
        flags = ["--headless", "--marionette", "--no-remote", "--profile", home]
        process = _started(stack, [firefox_program(), *flags], env=_surroundings(home))
        port = _once_up(process, lambda: int((home / "MarionetteActivePort").read_text()))
        link = socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS)
        stream = stack.enter_context(stack.enter_context(link).makefile("rb"))

        def read():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def command(name, **body):
            message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = read()
            assert not error, error
            return result.get("value")

        read()
        command("NewSession", **_WISHES)
        yield Page(command, "touch")


@contextmanager
def webkit(home):
    """It needs a screen, and gets one of its own."""
    with ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
        screen = _started(stack, xvfb, stdout=subprocess.PIPE, text=True).stdout.readline()
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        env = _surroundings(home, DISPLAY=f":{screen.strip()}", WEBKIT_DISABLE_COMPOSITING_MODE="1")
        process = _started(stack, [webkit_program(), "--host=127.0.0.1", f"--port={port}"], env=env)
        url = f"http://127.0.0.1:{port}"
        http = httpx.Client(base_url=url, timeout=_PATIENCE_SECONDS, trust_env=False)
        stack.enter_context(http)
        _once_up(process, lambda: http.get("/status"))

        def post(path, body):
            answer = http.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        opened = post("/session", {"capabilities": {"alwaysMatch": _WISHES}})
        session = f"/session/{opened['sessionId']}"
        stack.callback(http.delete, session)
        yield Page(lambda name, **body: post(f"{session}/{_ROUTES[name]}", body), "mouse")


def _surroundings(home, **more):
    """Nothing of the desktop that the tests are run from."""
    no_bus = dict.fromkeys(("DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"), "disabled:")
    return {"PATH": os.environ["PATH"], "HOME": str(home), "NO_AT_BRIDGE": "1", **no_bus, **more}


def _started(stack, command, stdout=subprocess.DEVNULL, **options):
    process = subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL, **options)
    stack.enter_context(process)
    stack.callback(process.terminate)
    return process


def _once_up(process, attempt):
    while process.poll() is None:
        with suppress(OSError, ValueError, httpx.ConnectError):
            return attempt()
        time.sleep(0.05)
    raise AssertionError(f"{process.args[0]} ended with {process.returncode}")
