"""Runs commands, and reports what they cost."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Command = list[str | Path]


class Cost(NamedTuple):
    """In seconds."""

    wall: float
    cpu: float


def once(command: Command, stdin: Path | None = None) -> Cost:
    with open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        child = subprocess.Popen(command, stdin=source, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
    if status:
        raise SystemExit(f"this failed: {' '.join(map(str, command))}")
    return Cost(wall, usage.ru_utime + usage.ru_stime)


def megabytes(command: Command, piped: bytes = b"") -> float:
    """The peak resident size. GNU time measures it, as a child of Python starts at Python's size."""
    timed = ["time", "--format", "%M", *command]
    done = subprocess.run(timed, input=piped, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) / 1024


def medians(*jobs: Callable[[], Cost], runs: int = 5) -> list[Cost]:
    """Takes the jobs in turn, so that a busy spell slows them all alike."""
    rounds = [[job() for job in jobs] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]


def report(work: str, ours: float, peer: str, theirs: float, faster: bool = False) -> None:
    ratio = f"{theirs / ours:.1f} times faster" if faster else f"{ours / theirs:.2f} ×"
    print(f"| {work} | {ours * 1000:,.0f} ms | {peer}, {theirs * 1000:,.0f} ms | {ratio} |", flush=True)


def report_alone(work: str, figure: str) -> None:
    print(f"| {work} | {figure} | | |", flush=True)
