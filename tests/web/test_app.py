import re
from pathlib import Path

import pytest

from boggle_trie import web
from boggle_trie.runtime.limits import MAX_REQUEST_BYTES
from boggle_trie.web.app import create_app

STATIC = Path(web.__file__).parent / "static"


@pytest.mark.parametrize(
    ("listening", "header", "status"),
    [
        ("127.0.0.1", "127.0.0.1:8000", 200),
        ("127.0.0.1", "LocalHost:9000", 200),
        ("127.0.0.1", "[::1]:8000", 200),
        ("127.0.0.1", "other.example:8000", 400),
        ("127.0.0.1", "localhost.other.example", 400),
        ("127.0.0.1", "192.0.2.7:8000", 400),
        ("127.0.0.1", "", 400),
        ("0.0.0.0", "192.0.2.7:8000", 200),
        ("0.0.0.0", "kitchen.local:8000", 200),
        ("0.0.0.0", "other.example", 400),
        ("boggle.example", "boggle.example:8000", 200),
    ],
)
def test_the_host_header_must_name_this_server(scheduler, monkeypatch, listening, header, status):
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    response = (
        create_app(scheduler, listening).test_client().get("/api/options", headers={"Host": header})
    )
    assert response.status_code == status
    assert ("error" in response.json) == (status == 400)


@pytest.mark.parametrize(
    ("origin", "status"), [("http://localhost", 200), ("http://other.example", 403), ("null", 403)]
)
def test_only_the_servers_own_page_may_call_it(client, origin, status):
    assert (
        client.post("/api/solve", json={"board": "ab/cd"}, headers={"Origin": origin}).status_code
        == status
    )


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/options", "/nothing"])
def test_every_response_has_a_strict_policy(client, path):
    with client.get(path) as response:
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("name", ["../app.py", "..%2Fapp.py", "..", "%00"])
def test_only_the_pages_files_are_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_the_page_loads_nothing_from_other_sites_and_builds_no_markup_from_text():
    files = [file for file in STATIC.iterdir() if file.suffix in (".html", ".css", ".js")]
    assert files
    assert [
        file.name
        for file in files
        if re.search(r"://|(inner|outer|Adjacent)HTML", file.read_text("utf-8"))
    ] == []


def test_errors_of_http_are_json_too(client):
    missing, wrong_method = client.get("/api/nothing"), client.get("/api/solve")
    too_large = client.post("/api/solve", data=" " * (MAX_REQUEST_BYTES + 1))
    assert [response.status_code for response in (missing, wrong_method, too_large)] == [
        404,
        405,
        413,
    ]
    assert "nothing at '/api/nothing'" in missing.json["error"]
    assert "POST" in wrong_method.json["error"]
    assert "POST" in wrong_method.headers["Allow"]
    assert "65,536 bytes" in too_large.json["error"]


def test_a_fault_is_json_and_shows_no_details(client, monkeypatch):
    monkeypatch.setattr("boggle_trie.web.api.options_answer", lambda _: {}["secret"])
    response = client.get("/api/options")
    assert response.status_code == 500
    assert "secret" not in response.json["error"]
