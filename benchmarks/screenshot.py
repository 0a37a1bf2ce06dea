"""Takes a picture of a report's page in Chromium.

python -m benchmarks.screenshot reports/index.html reports/page.png
"""

import argparse
import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path() -> str | None:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium() -> Iterator[Any]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)
        with contextlib.closing(browser):
            yield browser


@contextlib.contextmanager
def firefox(path: str) -> Iterator[Any]:
    """An ordinary Firefox, over WebDriver BiDi. Version 153 works with Playwright 1.57, and not with 1.66."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        with contextlib.closing(browser):
            yield browser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("picture", type=Path)
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--height", type=int, default=860, help="0 takes the whole page")
    parser.add_argument(
        "--view", default="", help="what follows # in the page's address, such as view=operators"
    )
    arguments = parser.parse_args()
    if chromium_path() is None:
        parser.error("there is no chromium on the PATH. Install it, or set CHROMIUM.")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": arguments.width, "height": arguments.height or 860})
        page.goto(f"{arguments.page.resolve().as_uri()}#{arguments.view}")
        page.screenshot(path=arguments.picture, full_page=not arguments.height)


if __name__ == "__main__":
    main()
