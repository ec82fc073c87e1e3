"""Opens pages in a real browser."""

import html
import json
import re
import subprocess
import tempfile


def page_in_browser(page):
    """The document as Chromium has built it."""
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        words = ["chromium", *flags, "--window-size=1200,900", f"--user-data-dir={profile}"]
        return subprocess.check_output(
            [*words, page.as_uri()], text=True, stderr=subprocess.DEVNULL
        )


def evaluate(markup, expression, folder):
    """The value of a JavaScript expression, once the browser has laid out this markup."""
    # A report allows no script, so this copy goes without its policy.
    markup = re.sub(r'<meta http-equiv="Content-Security-Policy"[^>]*>', "", markup)
    script = f"""
        const all = (selector, within = document) => [...within.querySelectorAll(selector)];
        document.body.dataset.answer = JSON.stringify({expression});"""
    page = folder / "with_script.html"
    page.write_text(f"{markup}<script>{script}</script>")
    [answer] = re.findall(r'<body data-answer="([^"]*)"', page_in_browser(page))
    return json.loads(html.unescape(answer))
