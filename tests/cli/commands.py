"""Runs `pentapolis` as a user does."""

import subprocess
import sys


def pentapolis(*arguments, typed="", cwd=None):
    command = [sys.executable, "-m", "pentapolis", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, cwd=cwd, capture_output=True, text=True, check=False
    )


def refused(*arguments, **more):
    """The message of a command that must exit with 2, with no traceback and no result."""
    done = pentapolis(*arguments, **more)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr
