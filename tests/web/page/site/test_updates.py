import gzip
import shutil

import pytest

from boggle_trie import Dictionary, solve
from tools.site.library import PROJECT

from ..player import SMALL, check_word, choose, expect, expect_totals, reload
from .visitor import (
    crash_on_next_request,
    expect_ready_for_offline,
    kept_paths,
    large_files_served,
    set_online,
    wait_for_kept,
)

# The next version differs in its page, a script, its Python and a word list.
EDITS = {
    "solver/boggle_trie/web/static/index.html": ("Check a word", "Try a word"),
    "solver/boggle_trie/web/static/results.js": ("” counts:", "” scores:"),
    "solver/boggle_trie/play/judge.py": ("in the dictionary", "in the word list"),
}
OLD = ("Check a word", "Yes, “cat” counts: it is on the board and in the dictionary.")
NEW = ("Try a word", "Yes, “cat” scores: it is on the board and in the word list.")
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    const hasEnded = () => ["activated", "redundant"].includes(worker.state);
    while (worker && !hasEnded()) await new Promise((changed) => (worker.onstatechange = changed));
}"""


@pytest.fixture(scope="module")
def next_site(build_site, tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for name in ("solver", "dictionaries", "tools"):
        shutil.copytree(PROJECT / name, project / name)
    shutil.copy(PROJECT / "LICENSE", project)
    for path, (old, new) in EDITS.items():
        text = (project / path).read_text("utf-8")
        assert old in text, f"{path} has been reworded; change EDITS, OLD and NEW to match"
        (project / path).write_text(text.replace(old, new), "utf-8")
    shutil.copy(project / "dictionaries/pt.packed", project / "dictionaries/es.packed")
    return build_site(project / "site", project)


def expect_version(page, version):
    placeholder, verdict = version
    expect(page.get_by_placeholder(placeholder)).to_be_visible()
    check_word(page, "cat")
    expect(page.locator("#verdict")).to_have_text(verdict)


def test_a_new_version_replaces_the_old_one_whole(open_site, host, next_site):
    page = open_site(f"?board={SMALL}&dictionary=es")
    expect_totals(page, solve(SMALL, "es"))
    expect_ready_for_offline(page)
    choose(page, "Language", "en")
    old_paths = kept_paths(page, host)

    host.publish(next_site)
    host.served.clear()
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("#offline-status")).to_have_text("A new version is ready.")
    assert large_files_served(host) == ["code.bundle", "es.packed"]
    expect_version(page, OLD)

    set_online(page, host, False)
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    expect_version(page, NEW)
    choose(page, "Language", "es")
    expect_totals(page, solve(SMALL, Dictionary.load("pt", language="es")))

    expect_ready_for_offline(page)
    outdated = old_paths - set(host.files)
    assert outdated
    wait_for_kept(page, host, lambda paths: not paths & outdated)


def test_an_open_tab_keeps_its_own_version_even_when_its_worker_restarts(
    open_site, host, next_site
):
    old = open_site(f"?board={SMALL}")
    expect_ready_for_offline(old)
    host.publish(next_site)
    old.evaluate(LOOK_FOR_UPDATE)
    new = open_site(f"?board={SMALL}")
    expect_version(new, NEW)
    expect_ready_for_offline(new)

    old.bring_to_front()
    crash_on_next_request(old)
    with old.expect_worker():
        expect_version(old, OLD)
    choose(old, "Language", "es")  # whose old file is no longer on the host
    expect(old.locator("#failure")).to_contain_text("may have a new version, so reload")


@pytest.mark.parametrize("fault", ["missing", "wrong"])
def test_a_version_that_arrives_in_part_is_not_used(open_site, host, next_site, fault):
    page = open_site(f"?board={SMALL}")
    expect_ready_for_offline(page)
    host.publish(next_site)
    path = next(path for path in host.files if path.endswith("code.bundle"))
    host.files[path] = b"" if fault == "missing" else gzip.compress(b"<html>Not found</html>")
    page.evaluate(LOOK_FOR_UPDATE)
    assert path in dict(host.served)
    reload(page)
    expect_version(page, OLD)

    expect_ready_for_offline(page)
    host.publish(next_site)
    page.evaluate(LOOK_FOR_UPDATE)  # this may join the page's own try, which has the faulty file
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("#offline-status")).to_have_text("A new version is ready.")
    reload(page)
    expect_version(page, NEW)
