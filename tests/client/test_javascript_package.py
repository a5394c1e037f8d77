"""The npm package as users get it: packed, installed, type-checked, bundled and used in React."""

import gzip
import json
import os
import re
import shutil
import subprocess

import pytest

import referee_client
from tests.client.helpers import APP_KEY, code_blocks
from tests.support.processes import wait_until
from tests.support.programs import ROOT, find_program, node_program

PACKAGE = ROOT / "clients" / "javascript"
README = PACKAGE / "README.md"
TESTS = ROOT / "tests" / "javascript"
# npm must need no registry, since the package has no dependencies.
OFFLINE = {"npm_config_offline": "true", "npm_config_audit": "false"}


def run(*command, cwd=ROOT, **environment):
    environment = os.environ | OFFLINE | environment
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def new_project(folder):
    folder.mkdir()
    (folder / "package.json").write_text('{"private": true, "type": "module"}')
    return folder


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Someone's project, which has installed a tarball made from a copy of the folder alone."""
    folder, npm = tmp_path_factory.mktemp("npm"), find_program("npm")
    copy = shutil.copytree(PACKAGE, folder / "copy")
    run(npm, "install", cwd=copy)
    tarball = copy / run(npm, "pack", cwd=copy).split()[-1]
    project = new_project(folder / "project")
    run(npm, "install", tarball, cwd=project)
    shutil.rmtree(copy)
    shutil.copytree(PACKAGE / "samples", project / "samples")
    # React and the type definitions are found in the folder above.
    (folder / "node_modules").symlink_to(ROOT / "tests" / "node_modules")
    return project


def test_what_only_javascript_has():
    run(find_program("node"), TESTS / "client.test.js")


def test_the_readme_s_blocks_install_and_run(server, app_server, tmp_path):
    assert set(re.findall(r"^```(\w+)", README.read_text(), re.MULTILINE)) == {"js", "sh"}
    find_program("npm")
    project = new_project(tmp_path / "project")
    run("sh", "-ec", "\n".join(code_blocks(README, "sh")), cwd=project, REFEREE=str(ROOT))
    # Only the blocks that read an app's key need a server that has an app.
    blocks = [
        block.replace("http://127.0.0.1:8000", (app_server if "_API_KEY" in block else server).url)
        for block in code_blocks(README, "js")
    ]
    (project / "readme.js").write_text("\n".join(blocks))
    printed = run(find_program("node"), "readme.js", cwd=project, REFEREE_API_KEY=APP_KEY)
    assert "seconds left" in printed
    assert "422 not_your_turn" in printed


def test_the_types_narrow_and_fit_the_readme_and_the_samples(project):
    shutil.copy(TESTS / "types.ts", project)
    (project / "readme.ts").write_text("\n".join(code_blocks(README, "js")))
    (project / "process.d.ts").write_text("declare const process: { env: Record<string, string> };")
    options = {"strict": True, "noEmit": True, "module": "nodenext", "target": "es2022"}
    options |= {"jsx": "react-jsx", "types": [], "skipDefaultLibCheck": True}
    (project / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    run(node_program("tsc"), cwd=project)


def test_the_declarations_and_the_code_have_the_same_members(project):
    script = """
        const members = (kind) => Object.getOwnPropertyNames(kind.prototype ?? {});
        const exported = Object.entries(await import("referee-client"));
        const reader = Object.getPrototypeOf(Object.fromEntries(exported).SeatClient);
        const names = [...exported, [reader.name, reader]].flatMap(([n, k]) => [n, ...members(k)]);
        console.log(names.join(" "));
    """
    names = run(find_program("node"), "--input-type=module", "--eval", script, cwd=project).split()
    text = "".join(path.read_text() for path in PACKAGE.glob("src/*.d.ts"))
    declared = re.findall(
        r'(?:class|function|^  readonly) (\w+)|^  "?(\w+)"?[(<]', text, re.MULTILINE
    )
    assert {"".join(name) for name in declared} == {*names, "initial"}


def test_it_is_as_small_as_the_readme_says_and_has_the_python_client_s_version():
    options = ["--bundle", "--minify", "--format=esm"]
    bundle = run(node_program("esbuild"), PACKAGE / "src" / "index.js", *options)
    size = len(gzip.compress(bundle.encode()))
    assert size < 10_000
    assert f"gzipped, it is {round(size / 1000)} kB" in README.read_text()
    version = json.loads((PACKAGE / "package.json").read_text())["version"]
    assert version == referee_client.__version__


PAGE = """
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Client } from "referee-client";
import { Table } from "./samples/table.js";

const root = createRoot(document.body.appendChild(document.createElement("div")));
const signals = [];
const noting = (url, request) => {
  if (url.includes("/stream")) signals.push(request.signal);
  return fetch(url, request);
};
window.openStreams = () => signals.filter((signal) => !signal.aborted).length;
window.unmount = () => root.unmount();
window.show = async (url, game, id, token) => {
  const seat = await new Client(url, { lang: "fr", fetch: noting }).game(game).seat(id, token);
  root.render(<StrictMode><Table seat={seat} /></StrictMode>);
};
"""


def test_the_react_hook_follows_a_seat_and_lets_go_of_its_stream(project, runtimes, server):
    (project / "page.jsx").write_text(PAGE)
    page = runtimes("chromium")
    page.evaluate(
        run(node_program("esbuild"), "page.jsx", "--bundle", "--jsx=automatic", cwd=project)
    )
    game = referee_client.Client(server.url, lang="fr").game("cool-runnings")
    match = game.create_match([{"name": "<b>Zoé"}, {}], seed="s")

    def shows(seat):
        now = seat.read()
        wanted = [now["prompt"], now["version"]]
        script = (
            "[document.querySelector('h1')?.textContent, document.querySelectorAll('li').length]"
        )
        return page.evaluate(script) == wanted

    for seat in (match.seat(1), match.seat(0)):
        page.evaluate(f"show(...{json.dumps([server.url, game.id, match.id, seat.token])})")
        wait_until(lambda seat=seat: shows(seat), "the seat's prompt")
    page.evaluate("document.querySelector('button').click()")
    wait_until(lambda: match.read()["version"] == 1 and shows(seat), "the move")
    assert page.evaluate("[openStreams(), (unmount(), openStreams())]") == [1, 0]
