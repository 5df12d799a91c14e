"""Runs the README's start command, and checks that it opens a page which makes a sheet.

The browser is a script that only notes the address.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ADDRESS = "http://127.0.0.1:8000/"
MOST_SECONDS = 900

with tempfile.TemporaryDirectory() as folder:
    browser, opened = Path(folder, "browser"), Path(folder, "opened")
    browser.write_text(f'#!/bin/sh\necho "$1" >{opened}.part; mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    server = subprocess.Popen(
        ["sh", "-xc", sys.argv[1]],
        env=os.environ | {"BROWSER": str(browser)},
        start_new_session=True,
    )
    try:
        deadline = time.monotonic() + MOST_SECONDS
        while not opened.exists():
            assert server.poll() is None, "The command ended."
            assert time.monotonic() < deadline, "The command opened no browser."
            time.sleep(0.2)
        assert opened.read_text().strip() == ADDRESS
        fetch = build_opener(ProxyHandler({})).open
        assert b"<form" in fetch(ADDRESS, timeout=60).read()
        assert fetch(f"{ADDRESS}sheet.pdf?picture=cow&age=4", timeout=60).read(4) == b"%PDF"
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGTERM)
            server.wait()
print("The README's start command works.")
