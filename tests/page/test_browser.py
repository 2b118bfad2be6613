"""The page, opened from its file in Chromium."""

import os
import shlex
import shutil

import pytest

from cudaenv.cli.main import invoke

pytestmark = pytest.mark.system
# Without these, Chromium calls its maker's hosts.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CUDAENV_TEST_BROWSER") or shutil.which("chromium")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium: .ci/services/browser start")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        arguments = [*OFFLINE, "--no-first-run", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"]
        chromium = driver.chromium.launch(executable_path=program, args=arguments)
        context = chromium.new_context(permissions=["clipboard-read", "clipboard-write"])
        context.set_default_timeout(120_000)
        yield context
        chromium.close()


@pytest.fixture
def visit(browser, page_file):
    """Fails the test if the page logs an error or asks for any other file."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(page_file.as_uri()) or faults.append(request.url))

    def at(fragment=""):
        page.goto("about:blank")
        page.goto(f"{page_file.as_uri()}#{fragment}")
        return page

    yield at
    page.close()
    assert faults == []


def command_after(page, words):
    page.locator("#command", has_text=words).wait_for()
    return page.text_content("#command")


def test_a_choice_gives_a_command_that_plans_and_an_address_that_brings_it_back(visit, team_data, monkeypatch, capsys):
    page = visit("pkg=torch")
    page.select_option("#gpu", label="RTX 5090")
    command_after(page, "rtx5090")
    page.select_option("#pkg", "our-ops")
    command_after(page, "our-ops")
    assert not [text for text in page.locator("#sets label").all_inner_texts() if text.strip().startswith("2.7.")]
    page.get_by_label("2.8.0+cu128").click()
    command = command_after(page, "2.8.0+cu128")
    assert command == "cudaenv create --gpu rtx5090 --pkg our-ops --torch 2.8.0+cu128 --platform linux-64"
    page.click("#copy")
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == command

    fragment = page.url.partition("#")[2]
    assert fragment == "gpu=rtx5090&pkg=our-ops&platform=linux-64&set=2.8.0+cu128"
    page.go_back()
    command_after(page, "2.9.0+cu128")
    assert visit(fragment).text_content("#command") == command
    monkeypatch.setenv("CUDAENV_DATA", str(team_data))
    assert invoke(["plan", *shlex.split(command)[2:]]) == 0
    assert "2.8.0" in capsys.readouterr().out


def test_evidence_refusals_and_unknown_links(visit):
    def first_evidence(gpu):
        return visit(f"gpu={gpu}&pkg=our_ops").locator("#sets .badge").first.inner_text()

    assert (first_evidence("RTX-4090"), first_evidence("rtx5090")) == ("ran", "built")
    page = visit("gpu=t4&pkg=our-ops")
    assert "it needs Ampere" in page.inner_text("#refusal")
    assert page.is_hidden("#command")
    assert "voodoo" in visit("gpu=voodoo&pkg=torch").inner_text("#unknown")
    assert "msvc" in visit("pkg=simple-knn&platform=win-64").inner_text("#summary")


def test_a_teams_text_stays_text(visit, markup):
    page = visit("pkg=our-ops&set=<img src=x>")
    page.select_option("#gpu", label=markup)
    word = shlex.split(command_after(page, "onerror"))[3]
    assert word == markup.replace(" ", "-").lower()
    for part in ("#summary", "#notes", "#sets", "#facts", "#records"):
        assert markup in page.inner_text(part)
    assert page.locator("img, b").count() == 0


def test_nothing_is_wider_than_a_phone(visit):
    page = visit("gpu=rtx4090&pkg=our-ops")
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
