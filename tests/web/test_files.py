"""The table's files: how they are served, and that each of its texts is translated."""

import json
import re

import requests

from clients.codegen import bundle
from tests.support.programs import ROOT, node_program

WEB = ROOT / "clients" / "web"
TEXT = r'"((?:[^"\\]|\\.)*)"'


def test_every_file_of_the_table_is_served_under_a_strict_policy(server):
    files = {file.relative_to(WEB).as_posix(): file for file in WEB.rglob("*") if file.is_file()}
    with requests.Session() as session:
        for path, file in files.items():
            address = f"{server.url}/{path.removesuffix('index.html')}"
            answer = session.get(address, headers={"Origin": "https://club.example"})
            assert answer.content == file.read_bytes(), path
            assert answer.headers["Access-Control-Allow-Origin"] == "*"
            policy = answer.headers["Content-Security-Policy"]
            assert "default-src 'self'" in policy and "unsafe" not in policy


def test_the_tables_client_is_a_build_of_todays_package():
    is_current = bundle.build(node_program("esbuild")) == bundle.BUNDLE.read_bytes()
    assert is_current, "Run `make bundle`."


def test_every_text_is_in_french_with_the_same_placeholders_and_none_is_left_over():
    source = "".join(file.read_text() for file in WEB.rglob("*.js") if file != bundle.BUNDLE)
    used = set(re.findall(rf"\bt\(\s*{TEXT}", source))
    for pair in re.findall(rf"\bt\.count\([^\"]*{TEXT},\s*{TEXT}", source):
        used.update(pair)
    entries = re.findall(rf"(?:{TEXT}|(\w+)):\s*{TEXT}", (WEB / "i18n" / "fr.js").read_text())
    french = {quoted or bare: json.loads(f'"{text}"') for quoted, bare, text in entries}

    assert used == set(french)
    for english, text in french.items():
        assert set(re.findall(r"{\w+}", text)) == set(re.findall(r"{\w+}", english))
        assert not re.search(r"(?<![\u00a0\u202f])[?!;:]|'", text), text


def test_no_size_depends_on_the_host_pages_font():
    for sheet in WEB.rglob("*.css"):
        assert not re.search(r"\drem\b", sheet.read_text()), sheet
