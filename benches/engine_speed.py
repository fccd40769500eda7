"""Rating, generating and surveying, beside qqwing."""

import re
import subprocess
from pathlib import Path

from timing import Command, medians, megabytes, once, report, report_alone

QQWING: Command = ["qqwing", "--solve", "--stats", "--csv"]


def measure(binary: Path, given: Path | None, scratch: Path) -> None:
    def generated(count: int) -> Path:
        file = scratch / f"{count}.txt"
        file.write_bytes(subprocess.check_output([binary, "generate", "--count", str(count)]))
        return file

    def rate(file: Path | str, jobs: int) -> Command:
        return [binary, "rate", file, "--order", "hodoku", "--jobs", str(jobs)]

    few, surveyed, many = generated(1_000), generated(12_000), generated(100_000)
    if given:
        few.write_text("\n".join(re.findall(r"[.0-9]{81}", given.read_text())) + "\n")

    ours, peer = medians(lambda: once(rate(few, 1)), lambda: once(QQWING, few), runs=9)
    report("`rate --order hodoku --jobs 1`, CPU", ours.cpu, "qqwing", peer.cpu)

    two, one = medians(lambda: once(rate(surveyed, 2)), lambda: once(rate(surveyed, 1)))
    report("`rate` of 12,000 with two jobs", two.wall, "one job", one.wall, faster=True)

    streamed = once(rate("-", 2), many)
    report("`rate` of 100,000, for each 12,000", streamed.wall * 0.12, "12,000 alone", two.wall)
    report_alone("The same from a pipe, peak memory", f"{megabytes(rate('-', 2), many.read_bytes()):.0f} MB")

    ours, peer = medians(
        lambda: once([binary, "generate", "--count", "10000"]),
        lambda: once(["qqwing", "--generate", "200", "--one-line"]),
        runs=3,
    )
    report("Generating 1,000 puzzles, CPU", ours.cpu / 10, "qqwing", peer.cpu * 5, faster=True)

    survey: Command = [binary, "survey", "--count", "12000", "--order", "graded"]
    ours, peer = medians(lambda: once(survey), lambda: once(QQWING, surveyed), runs=3)
    report("`survey --count 12000 --order graded`, CPU", ours.cpu, "qqwing", peer.cpu)
