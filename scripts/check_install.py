"""Installs Pentapolis as users do, away from the checkout, and uses it there.

The wheel is built from the source distribution, compiled. The git URL is installed with no C
compiler, and so must run interpreted.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = {"elasund", "empirebuilder", "lineage", "micro-architects", "rebuild"}


def output(*command: str | Path, cwd: Path, **env: str) -> str:
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **env}, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(folder: Path, source: str | Path, **env: str) -> Path:
    output(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    output(*pip, "install", "--no-compile", source, cwd=folder, **env)
    return scripts / "pentapolis"


def fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(request, timeout=60) as response:
        content: bytes = response.read()
    return content


def serve_tables(pentapolis: Path, folder: Path) -> None:
    command = (pentapolis, "serve", "--port", "0", "--data", "data", "--no-browser")
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address = next(match[0] for match in found if match)
            for asset in re.findall(r'"(/?static/[^"]+)"', fetch(address).decode()) or [None]:
                assert asset and fetch(f"{address}/{asset.lstrip('/')}"), "the page has no assets"
            for game in GAMES:
                seats = [{"name": "Ada"}, {"bot": "greedy"}]
                table = json.loads(fetch(f"{address}/api/tables", {"game": game, "seats": seats}))
                assert json.loads(fetch(f"{address}/api/tables/{table['id']}"))["view"]
        finally:
            server.terminate()


def use(pentapolis: Path, folder: Path, mode: str) -> None:
    assert f"({mode})" in output(pentapolis, "--version", cwd=folder)
    assert {g["id"] for g in json.loads(output(pentapolis, "games", "--json", cwd=folder))} == GAMES
    for game in GAMES:
        arguments = ("--games", "2", "--workers", "1", "--json")
        assert (
            json.loads(output(pentapolis, "simulate", game, *arguments, cwd=folder))["games"] == 2
        )
        assert output(pentapolis, "rules", game, cwd=folder)
    serve_tables(pentapolis, folder)


def from_the_wheel(folder: Path) -> str:
    build = (sys.executable, "-m", "build", "--outdir", folder)
    output(*build, "--sdist", cwd=ROOT, PENTAPOLIS_PURE="1")
    with tarfile.open(next(folder.glob("*.tar.gz"))) as sdist:
        sdist.extractall(folder / "unpacked", filter="data")
    [source] = (folder / "unpacked").iterdir()
    # The C is generated afresh, but where it comes out the same, the checkout's libraries serve.
    for file in (ROOT / "build").rglob("*"):
        if file.suffix in (".c", ".h", ".so"):
            copy = source / file.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, copy)
    output(*build, "--wheel", cwd=source)
    use(install(folder, next(folder.glob("*.whl"))), folder, "compiled")
    return "The wheel installs and plays, compiled."


def from_git_without_a_compiler(folder: Path) -> str:
    no_compiler = {"CC": "no-such-compiler", "PENTAPOLIS_MUST_COMPILE": "0"}
    use(install(folder, f"git+{ROOT.as_uri()}", **no_compiler), folder, "interpreted")
    return "The git URL installs and plays with no C compiler, interpreted."


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        checks = (from_the_wheel, from_git_without_a_compiler)
        for job in [pool.submit(check, Path(tempfile.mkdtemp(dir=scratch))) for check in checks]:
            print(job.result())
