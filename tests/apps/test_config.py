"""The apps' file, and `referee apps`."""

import pytest
from click.testing import CliRunner
from standardwebhooks import Webhook

from referee.apps import read_apps
from referee.cli.apps import apps as command

KEY = "hush-0123456789abcdefgh"
OTHER_KEY = "hush a second, while rotating"
SECRET = "whsec_hush" + "A" * 28
URL = "https://hush:hush@club.example/hush?hush"
GOOD = f"""# Le café
[club]
keys = ["{KEY}", "{OTHER_KEY}"]
webhook_url = "{URL}"
webhook_secrets = ["{SECRET}"]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "apps.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_apps(str(file))

    return read


@pytest.mark.parametrize(
    "saved",
    [
        GOOD,
        GOOD.rstrip(),
        GOOD.encode("utf-8-sig"),
        GOOD.replace("\n", "\r\n").encode("utf-16"),
        GOOD.replace("\n", "\r"),
        GOOD.replace("[club]", "\ufeff[club]"),
        GOOD.replace(KEY, f" {KEY} ").replace(URL, f"{URL} "),
        GOOD.replace(f'["{SECRET}"]', f'"{SECRET}"'),
    ],
)
def test_a_file_is_read_however_it_was_saved(read, saved):
    apps = read(saved)
    (club,) = apps
    assert (club.name, club.webhook_url, club.webhook_secrets) == ("club", URL, (SECRET,))
    assert apps.for_key(KEY) is apps.for_key(OTHER_KEY) is apps.named("club") is club
    assert apps.for_key(KEY[:-1]) is apps.for_key("\udcff") is None
    assert "hush" not in f"{apps!r} {club!r}"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("# Nothing yet\n", "names no app"),
        (GOOD.encode("latin-1"), "saved as UTF-8"),
        (GOOD + "#" * 2**20, "larger than 1 MB"),
        (GOOD.replace("[club]", ""), "below a line with its name"),
        (GOOD.replace("[club]", "[[club]]"), "below a line with its name"),
        (GOOD.replace("[club]", '["My club"]'), "App My club: An app's name"),
        (GOOD.replace("[club]", f'["{OTHER_KEY}"]'), "App number 1: An app's name"),
        (GOOD.replace("keys", "key"), "App club, key: The only fields"),
        (GOOD + f'{KEY} = ""', "App club, a field: The only fields"),
        ("[club]", "App club, keys: It must be a list"),
        ("[club]\nkeys = []", "App club, keys: It must be a list"),
        ("[club]\nkeys = [1]", "App club, keys: Each item"),
        (GOOD.replace(KEY, "hush"), "App club, keys: Each key must be 22"),
        (GOOD.replace(KEY, KEY + "é"), "App club, keys: Each key"),
        (GOOD + f'[cafe]\nkeys = ["{KEY}"]', "App cafe, keys: One of them is also a key of club"),
        *[
            (GOOD.replace(URL, url), "App club, webhook_url: It must be an http")
            for url in (
                "",
                "club.example/hush",
                "ftp://club.example/hush",
                "https:///hush",
                "https://club.example:hush/",
                "https://club..example/hush",
                "https://*.example/hush",
                "https://[::1/hush",
                "https://club.example/hush hush",
            )
        ],
        (GOOD.partition("webhook_secrets")[0], "App club, webhook_secrets: It must be a list"),
        (GOOD.replace("whsec_", ""), "App club, webhook_secrets: Each secret"),
        (GOOD.replace(SECRET, "whsec_hush"), "App club, webhook_secrets: Each secret"),
        (GOOD.replace(SECRET, SECRET + "…"), "App club, webhook_secrets: Each secret"),
        (GOOD.replace(f'"{KEY}"', f"“{KEY}”"), "Line 3 (app club, keys) is not valid TOML. Put"),
        (GOOD.replace(f'{SECRET}"]', SECRET), "Line 5 (app club, webhook_secrets) is not valid"),
        (GOOD + GOOD, "Line 7 (app club) is not valid TOML. It repeats"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_a_fault_is_named_without_any_secret(read, content, message):
    with pytest.raises(ValueError) as raised:
        read(content)
    assert message in str(raised.value) and "hush" not in str(raised.value)


@pytest.mark.parametrize("path", ["missing.toml", ".", GOOD, "\0"])
def test_what_is_no_file_is_refused_without_being_quoted(path):
    with pytest.raises(ValueError, match="path of a TOML file") as raised:
        read_apps(path)
    assert "hush" not in str(raised.value)


def run(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def test_new_sections_can_be_appended_to_a_file_and_checked(read, tmp_path):
    added = run("new", "cafe").output + run("new", "pub", "--webhook-url", "http://[::1]:1/").output
    _, cafe, pub = read(GOOD.rstrip() + added)

    assert (cafe.webhook_url, pub.webhook_url) == (None, "http://[::1]:1/")
    assert cafe.keys != pub.keys and cafe.webhook_secrets != pub.webhook_secrets
    Webhook(pub.webhook_secrets[0])
    assert run("check", tmp_path / "apps.toml").output.splitlines() == [
        "club  keys: 2, webhook: yes, secrets: 1",
        "cafe  keys: 1, webhook: no",
        "pub  keys: 1, webhook: yes, secrets: 1",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "My Club"], "lower-case"),
        (["new", "club", "--webhook-url", 'http://a/"'], "http or https URL"),
        (["new", "club", "--webhook-url", ""], "http or https URL"),
        (["check", "missing.toml"], "No such file"),
    ],
)
def test_the_command_refuses_and_prints_no_section(arguments, message):
    result = run(*arguments)
    assert result.exit_code != 0 and message in result.stderr and not result.stdout
