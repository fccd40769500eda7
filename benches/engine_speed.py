"""Rating, generating and surveying, beside qqwing."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

from timing import Command, medians, megabytes, once, report, report_alone

QQWING: Command = ["qqwing", "--solve", "--stats", "--csv"]


def puzzles_in(file: Path) -> str:
    return "\n".join(re.findall(r"[.0-9]{81}", file.read_text())) + "\n"


def across_the_scale(ratings: str) -> str:
    """Up to 20 puzzles of each ER. Most random puzzles are easy, and would flatter the rater."""
    by_rating = defaultdict(list)
    for puzzle, rating in map(str.split, ratings.splitlines()):
        by_rating[rating.split("/")[0]].append(puzzle + "\n")
    return "".join(puzzle for puzzles in by_rating.values() for puzzle in puzzles[:20])


def measure(binary: Path, given: Path | None, given_for_se: Path | None, scratch: Path) -> None:
    def generated(count: int) -> Path:
        file = scratch / f"{count}.txt"
        file.write_bytes(subprocess.check_output([binary, "generate", "--count", str(count)]))
        return file

    def rate(file: Path | str, jobs: int, order: str = "hodoku") -> Command:
        return [binary, "rate", file, "--order", order, "--jobs", str(jobs)]

    few, surveyed, many = generated(1_000), generated(12_000), generated(100_000)
    if given:
        few.write_text(puzzles_in(given))

    ours, peer = medians(lambda: once(rate(few, 1)), lambda: once(QQWING, few), runs=9)
    report("`rate --order hodoku --jobs 1`, CPU", ours.cpu, "qqwing", peer.cpu)

    spread = scratch / "spread.txt"
    if given_for_se:
        spread.write_text(puzzles_in(given_for_se))
    else:
        spread.write_text(across_the_scale(subprocess.check_output(rate(surveyed, 2, "se"), text=True)))
    ours, peer = medians(lambda: once(rate(spread, 1, "se")), lambda: once(QQWING, spread))
    report("`rate --order se --jobs 1`, CPU", ours.cpu, "qqwing", peer.cpu)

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
