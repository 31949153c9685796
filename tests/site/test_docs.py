"""The links in the Markdown files lead somewhere, and the README leads to the whole manual."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL, *sorted(ROOT.glob("web/locales/*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """Returns the anchors that GitHub gives to the page's headings."""
    blocks = tokens(page)
    headings = [blocks[n + 1] for n, block in enumerate(blocks) if block.type == "heading_open"]
    titles = ["".join(part.content for part in heading.children) for heading in headings]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Yields the file and the anchor of each relative link or image on the page."""
    for block in tokens(page):
        for part in block.children or ():
            if address := part.attrGet("href") or part.attrGet("src"):
                url = urlsplit(address)
                if not (url.scheme or url.netloc):
                    file = (page.parent / unquote(url.path)).resolve() if url.path else page
                    yield file, unquote(url.fragment)


def broken_links(page):
    return [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_leads_to_a_file_and_its_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_image_or_heading_is_a_broken_link(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "## A move (`moves`)\n\n[good](#a-move-moves) [far](https://example.org/#x) `[code](no)`\n"
        "[file](gone.md) ![image](gone.svg)\n\n| table |\n|---|\n| [heading](page.md#gone) |\n",
        "utf-8",
    )
    found = [(file.name, anchor) for file, anchor in broken_links(page)]
    assert found == [("gone.md", ""), ("gone.svg", ""), ("page.md", "gone")]


def test_every_page_of_the_manual_can_be_reached_from_the_readme():
    reached, waiting = set(), {README}
    while waiting:
        reached.add(page := waiting.pop())
        waiting |= {file for file, _ in links(page) if file in PAGES} - reached
    assert MANUAL
    assert set(MANUAL) - reached == set()
