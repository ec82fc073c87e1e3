"""Turns a report's page into a part of a notebook's page."""

import hashlib
import re


def fragment_of(page: str) -> str:
    """The page's styles apply only within its main element. All text in it is escaped."""
    pieces = re.findall(r"<style>.*?</style>|<main .*</main>", page, re.DOTALL)
    # A link must not lead into the report of another cell.
    prefix = hashlib.sha256(page.encode()).hexdigest()[:8]
    return re.sub(r'(<\w+ id="|<a href="#)', rf"\1shardcheck-{prefix}-", "".join(pieces))
