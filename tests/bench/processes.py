"""Running a command, and measuring it."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

GAMEBOOK = str(Path(sys.executable).with_name("gamebook"))


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    cpu_seconds: float  # with those of the programs that it ran


def run(*command, **environment):
    with tempfile.TemporaryFile("w+") as output:
        began = perf_counter()
        env = os.environ | {name: str(value) for name, value in environment.items()}
        process = subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, env=env)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = perf_counter() - began, os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"{command} failed")
        output.seek(0)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return Run(seconds, megabytes, output.read(), usage.ru_utime + usage.ru_stime)


def verdict(holds):
    return "met" if holds else "MISSED"
