import signal
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.demo.process import BOT, address_of, demo_process
from tests.patience import PATIENCE

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_a_page_with_no_browser_and_stops_leaving_nothing(stop, tmp_path):
    own = str(tmp_path / "operators.sqlite3")
    nowhere = {"PATH": "", "BROWSER": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    if sys.platform == "darwin":
        nowhere["BROWSER"] = "/usr/bin/true"
    with demo_process(TMPDIR=str(tmp_path), DATABASE=own, **nowhere) as demo:
        with build_opener(ProxyHandler({})).open(address_of(demo)) as page:
            assert b"<option>Mei</option>" in page.read()
        assert list(tmp_path.glob("*/demo.sqlite3"))
        demo.send_signal(stop)
        assert (demo.wait(PATIENCE), demo.stderr.read()) == (0, "")
    assert not list(tmp_path.iterdir())


@posix
def test_it_opens_the_page_in_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}~" && mv "{opened}~" "{opened}"\n')
    browser.chmod(0o755)
    with demo_process(BROWSER=str(browser)) as demo:
        address = address_of(demo)
        give_up = time.monotonic() + PATIENCE
        while not opened.exists() and time.monotonic() < give_up:
            time.sleep(0.05)
        assert opened.read_text() == address


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with demo_process("--no-browser", "--port", str(port)) as demo:
            assert demo.wait(PATIENCE) == 1
            assert demo.stderr.read().startswith(f"Port {port} cannot be used.")


@pytest.mark.parametrize("port", ["65536", "http"])
def test_what_is_no_port_is_refused(port):
    with demo_process("--port", port) as demo:
        assert demo.wait(PATIENCE) == 2
        assert "a port is a number from 0 to 65535" in demo.stderr.read()


def test_without_the_extra_it_says_how_to_install_it():
    script = (
        "import sys; sys.modules['simcord'] = None;"
        "from cli.main import main; sys.exit(main(['demo']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=BOT.parent, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert 'pip install ".[demo]"' in done.stderr
    assert "Traceback" not in done.stderr
