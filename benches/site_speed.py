"""Building and serving the guide, beside hugo."""

import json
import re
import shutil
import statistics
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from timing import Command, Cost, medians, megabytes, once, report, report_alone

BLOCK = re.compile(r"^```sudoku.*?^```$", re.M | re.S)
FIGURE = re.compile(r"<figure.*?</figure>", re.S)
LAYOUT = "<!doctype html><title>{{ .Title }}</title><h1>{{ .Title }}</h1>{{ .Content }}"


def measure(binary: Path, root: Path, scratch: Path) -> None:
    guide, large, peer = scratch / "guide", scratch / "large", scratch / "hugo"
    for site in guide, large:
        shutil.copytree(root / "content", site / "content")
        shutil.copy(root / "site.toml", site)
    multiply(large)

    def build(site: Path) -> Command:
        return [binary, "build", "--root", site]

    def cold(command: Command, site: Path) -> Cost:
        for made in "public", ".pencilmark-cache":
            shutil.rmtree(site / made, ignore_errors=True)
        return once(command)

    once(build(guide))
    translate(guide, peer)
    hugo: Command = ["hugo", "--quiet", "--source", peer]
    ours, again, theirs = medians(lambda: cold(build(guide), guide), lambda: once(build(guide)), lambda: cold(hugo, peer))
    report("A cold `build`", ours.wall, "hugo", theirs.wall)
    report("`build` with nothing changed", again.wall, "hugo", theirs.wall)

    [tenfold] = medians(lambda: cold(build(large), large), runs=3)
    report("A cold `build` of ten times the pages", tenfold.wall, "the guide", ours.wall)
    shutil.rmtree(large / ".pencilmark-cache")
    report_alone("The same, peak memory", f"{megabytes(build(large)):.0f} MB")
    report_alone("From saving a page to the reload signal", f"{statistics.median(reloads(binary, guide)) * 1000:.0f} ms")


def pages(site: Path) -> Iterator[tuple[Path, str]]:
    """Each page's file, and its path in the built site."""
    for file in sorted((site / "content").rglob("*.md")):
        name = file.relative_to(site / "content").with_suffix("")
        yield file, str(name.parent if name.name == "index" else name)


def translate(guide: Path, peer: Path) -> None:
    """Gives hugo the same prose, with each block replaced by its finished diagrams."""
    for file, path in pages(guide):
        figures = iter(FIGURE.findall((guide / "public" / path / "index.html").read_text()))
        _, front, body = file.read_text().split("+++", 2)

        def diagrams(_: re.Match[str]) -> str:
            svgs = re.findall(r"<svg.*?</svg>", next(figures, ""), re.S)
            return "<figure>" + "".join(svgs).replace("\n", "") + "</figure>"

        copy = peer / "content" / path / "_index.md"
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(f"+++{front}+++{BLOCK.sub(diagrams, body)}")
    for example in json.loads((guide / "public/examples.json").read_text()):
        copy = peer / "static" / example["svg"]
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(guide / "public" / example["svg"], copy)
    (peer / "layouts/_default").mkdir(parents=True)
    (peer / "layouts/_default/list.html").write_text(LAYOUT)
    settings = 'disableKinds = ["taxonomy", "term", "RSS"]\n[markup.goldmark.renderer]\nunsafe = true\n'
    (peer / "config.toml").write_text(settings)


def multiply(site: Path) -> None:
    """Adds nine copies of each page. Titles and blocks differ, so the cache spares no work."""
    for file, path in list(pages(site)):
        for copy in range(1, 10):
            technique = f" technique={file.stem}" if file.parent.name == "techniques" else ""

            def distinct(block: re.Match[str]) -> str:
                keys, rest = block[0].split("\n", 1)
                if "from=" in keys:
                    return block[0]
                is_named = "technique=" in block[0] or "chain=" in block[0]
                return f"{keys}{'' if is_named else technique}\n{rest[:-3]}# copy {copy}\n```"

            text = BLOCK.sub(distinct, file.read_text()).replace('title = "', f'title = "{copy}. ', 1)
            # A copy's paragraphs differ too, or each would be reported as reused.
            text = re.sub(r"\.\n\n", f" ({copy}).\n\n", text)
            # An old address can lead to only one page, and a copy is not in the catalogue.
            text = re.sub(r"^(redirect_from|level|family|aliases) = .*\n", "", text, flags=re.M)
            to = site / "content" / f"copy-{copy}" / file.relative_to(site / "content")
            to.parent.mkdir(parents=True, exist_ok=True)
            to.write_text(text)


def reloads(binary: Path, site: Path) -> Iterator[float]:
    """Edits a page again and again, and times the preview's event stream."""
    page = site / "content/techniques/skyscraper.md"
    text = page.read_text()
    serve: Command = [binary, "serve", "--root", site, "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = next(found[0] for line in server.stdout or [] if (found := re.search(r"http://\S+/", line)))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            events = (line for line in direct.open(address + "__pencilmark/events") if line.startswith(b"data:"))
            next(events)
            for edit in range(15):
                time.sleep(0.3)
                start = time.perf_counter()
                page.write_text(f"{text}\nEdit {edit}.\n")
                next(events)
                yield time.perf_counter() - start
        finally:
            server.terminate()
