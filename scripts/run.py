"""What `./run` does: bring `.venv` up to date, then hand over. It needs nothing but Python."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence

import postgres
from environment import PYTHON, ROOT, SCRIPTS, Failure, call, prepare

TYPESCRIPT = "typescript@7.1.2"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def install_from_debian(*packages: str, bare: bool = False) -> bool:
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    call(["apt-get", "update", "-qq"], "Updating Debian's package list")
    flags = ["-y", "-qq", *["--no-install-recommends"] * bare]
    call(["apt-get", "install", *flags, *packages], f"Installing {' and '.join(packages)}")
    return True


def provide_browser() -> None:
    if os.environ.get("PENTAPOLIS_BROWSER") or any(map(shutil.which, BROWSERS)):
        return
    # Only Debian's own package will do: Ubuntu's is a pointer to a snap.
    if not (is_debian() and install_from_debian("chromium")):
        with_libraries = ["--with-deps"] if os.geteuid() == 0 else []
        call(
            [PYTHON, "-m", "playwright", "install", *with_libraries, "chromium"], "Getting Chromium"
        )


def provide_other_browsers() -> None:
    """A few tests need Firefox and WebKit, and are skipped where Debian's cannot be had."""
    packages = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "Xvfb": "xvfb",
    }
    missing = [package for program, package in packages.items() if not shutil.which(program)]
    if missing and is_debian():
        install_from_debian(*missing, bare=True)


def provide_postgres() -> None:
    """Tests and benchmarks start their own server, so only its programs are needed."""
    if postgres.programs() or install_from_debian("postgresql"):
        return
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        place = ("--prefix", postgres.CONDA_PREFIX, "--override-channels", "-c", "conda-forge")
        call([conda, "create", "--yes", *place, "postgresql"], "Getting PostgreSQL")
    else:
        print("PostgreSQL is not installed, so what needs it is skipped.", file=sys.stderr)


def lint() -> int:
    if not shutil.which("npx") and not install_from_debian("nodejs", "npm"):
        raise Failure("Checking the client's types needs Node.js.")
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["npx", "--yes", "--package", TYPESCRIPT, "tsc"],
    )
    return max([subprocess.run(check, cwd=ROOT, check=False).returncode for check in checks])


def hand_over(*arguments: str) -> None:
    os.execv(PYTHON, [os.fspath(PYTHON), *arguments])


def main(arguments: Sequence[str]) -> None:
    task, *rest = arguments or [""]
    if task not in ("test", "lint", "bench"):
        needs_cluster = any(argument.startswith("--scheduler") for argument in rest)
        prepare(["cluster"] if needs_cluster else [])
        hand_over("-P", "-m", "pentapolis", *arguments)
    prepare(["development", "peers"] if task == "bench" else ["development"])
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
    os.chdir(ROOT)
    if task == "lint":
        sys.exit(lint())
    provide_postgres()
    if task == "bench":
        hand_over("-m", "benchmarks", *rest)
    provide_browser()
    provide_other_browsers()
    workers = str((os.cpu_count() or 1) + 1)  # tests of servers and browsers often wait
    hand_over("-m", "pytest", *(rest or ["-n", workers, "--dist", "loadfile"]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Failure as failure:
        print(failure, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
