"""index.html in real Chromium."""

import pytest

from benchmarks.screenshot import chromium, chromium_path
from conformance.cli.main import main
from tests.helpers import HOSTILE, blocked, made_result, skipped, stored_run

pytest.importorskip("playwright")
pytestmark = pytest.mark.skipif(not chromium_path(), reason="there is no chromium on the PATH")
MARKUP = "</script><!--<script><img src=x onerror=alert(1)>"
FILES = {"log": "logs/a b.log", "repro": "repro/a.py", "rerun": "torch-conformance run"}


def results(day):
    return [
        made_result("timm/a", latency_ms=10.0 * day, device_peak_bytes=2**21),
        blocked("timm/a", "gelu", test="train", **FILES) if day > 1 else made_result("timm/a", test="train"),
        made_result("timm/b", "accuracy-mismatch", category="wrong-result", reason=MARKUP + HOSTILE),
        made_result("timm/a", label=MARKUP, fallback_ops=["aten::erf"], simulated=True),
        skipped("effdet/c", label=MARKUP, simulated=True, compile_options={"k": [MARKUP]}),
    ]


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    for day in (1, 2):
        run = stored_run(folder / str(day), results(day), day=day)
        for name in ("logs/a b.log", "repro/a.py"):
            (run / name).parent.mkdir()
            (run / name).write_text(f"{name} says {MARKUP}")
        assert main(["publish", str(run), str(folder / "site"), "--name", f"<b>{day}"]) == 0
    return folder / "site" / "index.html"


@pytest.fixture
def visit(browser):
    """Fails a test whose page raises, complains or asks for any other file."""
    page, trouble = browser.new_page(), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))

    def go(path, view=""):
        page.goto(f"{path.as_uri()}#{view}")
        return page

    yield go
    page.close()
    assert trouble == []


def cells(page):
    return [" ".join(text.split()) for text in page.locator(".cell").all_inner_texts()]


def test_search_filters_and_the_ranking(visit, site):
    page = visit(site)
    assert cells(page) == [
        "✓ pass",
        "✕ missing-op",
        "✓ pass CPU fallback",
        "≠ wrong-result",
        "\u2013 skipped",
    ]
    for name, value, expected in (
        ("device", MARKUP, ["✓ pass CPU fallback", "\u2013 skipped"]),
        ("status", "failed", ["✕ missing-op", "≠ wrong-result"]),
        ("category", "wrong-result", ["≠ wrong-result"]),
        ("library", "effdet", ["\u2013 skipped"]),
    ):
        page.select_option(f"#{name}", value)
        assert cells(page) == expected
        page.click("#clear")
    page.fill("#search", "GELU timm")
    page.reload()
    assert cells(page) == ["✕ missing-op"]
    page.click("#fix-first button:has-text('wrong-result')")
    assert cells(page) == ["≠ wrong-result"]


def test_the_keyboard_opens_a_cell_and_text_stays_text(visit, site):
    page = visit(site)
    for key in ("/", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    told = page.inner_text("dialog")
    assert all(
        each in told
        for each in ("no gelu", f"logs/a b.log says {MARKUP}", "repro/a.py says", "torch-conformance run")
    )
    assert (
        page.locator("dialog a").last.evaluate("link => link.href")
        == next(site.parent.glob("runs/*02T*/1/logs/*")).as_uri()
    )
    for key in ("Escape", "ArrowLeft", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert MARKUP + HOSTILE in page.inner_text("dialog")
    assert page.locator("img, b").count() == 0


def test_plots_and_figures(visit, site):
    page = visit(site, "case=dev/timm/a/eval")
    assert all(each in page.inner_text("dialog dl") for each in ("20 ms", "2 MiB"))
    assert [plot.get_attribute("aria-label") for plot in page.locator("svg[role=img]").all()] == [
        f"Pass rate: dev from 66.6% to 33.3%; {MARKUP} (simulated) from 50% to 50%",
        "Latency: dev from 100 to 200",
        "Latency: latency from 10 ms to 20 ms",
    ]


def test_it_fits_a_phone(visit, site):
    page = visit(site)
    page.set_viewport_size({"width": 340, "height": 700})
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.click(".cell.error")
    assert page.locator("dialog").evaluate("dialog => dialog.scrollWidth") <= 340


def test_ten_thousand_cases_are_drawn_a_part_at_a_time(visit, tmp_path, command):
    many = [made_result(f"lib/m{number}", test=test) for number in range(5000) for test in ("eval", "train")]
    command("report", stored_run(tmp_path / "run", many))
    page = visit(tmp_path / "run" / "index.html")
    assert (page.inner_text("#count"), page.locator(".cell").count()) == ("10,000 of 10,000 cases.", 300)
    page.locator(".cell").last.press("ArrowDown")
    assert page.evaluate("document.activeElement.ariaLabel") == "dev/lib/m150/train: pass"
    page.fill("#search", "m4999")
    assert len(cells(page)) == 2
