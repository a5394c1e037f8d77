// What only the JavaScript client has. tests/client runs the rest against a real server.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";

import { Client } from "../../clients/javascript/src/index.js";
import { backoff, nextDelay, retryPolicy } from "../../clients/javascript/src/retry.js";

const NOON = "Mon, 01 Jan 2024 12:00:00 GMT";
const UPDATE = { match: { version: 0, status: "playing" }, log: [] };
const QUICK = { firstDelay: 0 };

const games = (headers) => () => Response.json({ games: [] }, { headers });

function draining(headers) {
  const init = { status: 503, headers: { "Content-Type": "application/problem+json", ...headers } };
  return () => new Response('{"code": "draining", "detail": "Why."}', init);
}

const silent = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** A stream that sends these pieces, and then stays open. */
function events(...pieces) {
  return ({ signal }) => {
    const start = (body) => {
      for (const piece of pieces) body.enqueue(piece);
      signal.addEventListener("abort", () => body.error(signal.reason));
    };
    const headers = { "Content-Type": "text/event-stream" };
    return new Response(new ReadableStream({ start }), { headers });
  };
}

const bytes = (update) => new TextEncoder().encode(`data: ${JSON.stringify(update)}\r\n\r\n`);

/** A client whose every request gets the next of the answers. */
function scripted(answers, options) {
  const sent = [];
  const fetch = async (url, request) => answers[sent.push({ url, ...request }) - 1](request);
  return { sent, client: new Client("http://127.0.0.1", { fetch, ...options }) };
}

const afterPendingWork = () => new Promise((resolve) => setTimeout(resolve));

for (const [waitingFor, answer] of Object.entries({ "an answer": silent, "a retry": draining() })) {
  test(`a signal stops a call that waits for ${waitingFor}`, async () => {
    const { client, sent } = scripted([answer], { retry: { firstDelay: 1e9, maxDelay: 1e9 } });
    const stop = new AbortController();
    const call = client.games({ signal: stop.signal });
    await afterPendingWork();
    stop.abort("enough");
    await assert.rejects(call, (reason) => reason === "enough");
    assert.deepEqual([sent.length, sent[0].signal.aborted], [1, true]);
  });
}

test("every method that sends takes a signal", async () => {
  const { client, sent } = scripted([]);
  const game = client.game("any");
  const holders = [client, game, game.host("m", "t"), await game.seat("m", "t", { number: 0 })];
  const options = { signal: AbortSignal.abort("enough") };
  const before = {
    ...Object.fromEntries(["position", "positionPicture", "removeSeat", "updateSeat"].map(one(0))),
    ...Object.fromEntries(["new", "undo", "qrCode", "erasePlayer", "createMatch"].map(one("x"))),
    ...Object.fromEntries(["play", "scoreSeries", "pairings"].map(one([]))),
  };
  const own = new Map([
    [game, { validate: [1, 2, 3], apply: [1, 2, 3], replayFrom: [1, 2], suggest: [1, 2] }],
    [holders[2], { invite: [0] }],
    [holders[3], { validate: [{}] }],
  ]);
  Object.assign(own.get(game), { seat: ["m", "t"], describe: [], optionsSchema: [] });
  let tried = 0;
  for (const holder of holders) {
    for (const name of methodsOf(holder)) {
      if (/^(game|match|host|serverNow)$/.test(name) || (name === "seat" && holder !== game))
        continue;
      const given = own.get(holder)?.[name] ?? before[name] ?? (holder === game ? [{}] : []);
      const result = holder[name](...given, options);
      await assert.rejects(result.next?.() ?? result, (reason) => reason === "enough", name);
      tried++;
    }
  }
  assert.deepEqual([tried > 60, sent], [true, []]);
});

function one(value) {
  return (name) => [name, [value]];
}

function* methodsOf(object) {
  for (let kind = Object.getPrototypeOf(object); kind !== Object.prototype;) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(kind))) {
      if (typeof value === "function" && name !== "constructor") yield name;
    }
    kind = Object.getPrototypeOf(kind);
  }
}

test("a signal, or leaving the loop, closes a stream and leaves no listener", async () => {
  const { client, sent } = scripted([events(bytes(UPDATE)), events(bytes(UPDATE))]);
  const stop = new AbortController();
  const follow = () => client.game("any").match("m").stream({ signal: stop.signal });
  for await (const update of follow()) if (update) break;
  assert.deepEqual([sent[0].signal.aborted, getEventListeners(stop.signal, "abort")], [true, []]);
  const updates = follow();
  await updates.next();
  const waiting = updates.next();
  stop.abort("enough");
  await assert.rejects(waiting, (reason) => reason === "enough");
  assert.deepEqual([sent.length, sent[1].signal.aborted], [2, true]);
});

test("events are read however the bytes are split", async () => {
  const update = { ...UPDATE, match: { ...UPDATE.match, name: "é🎲\u2028" } };
  const { client } = scripted([
    events(...Array.from(bytes(update), (byte) => Uint8Array.of(byte))),
  ]);
  const updates = client.game("any").match("m").stream();
  assert.deepEqual((await updates.next()).value, update);
  await updates.return();
});

test("the offset follows the server's clock, and holds still within a second", async (t) => {
  let now = Date.parse(NOON) - 3_600_000;
  t.mock.method(Date, "now", () => now);
  const { client } = scripted([games({ Date: NOON }), games({ Date: NOON }), games()]);
  for (const passed of [0, 400, 0]) {
    now += passed;
    await client.games();
    assert.equal(client.clockOffset, 3_600_500);
  }
  assert.equal(client.serverNow(), Date.parse(NOON) + 900);
});

test("delays double up to the longest, and Retry-After is added", async () => {
  const policy = retryPolicy({ maxDelay: 3000 }, 7);
  [250, 500, 1000, 2000, 3000, 3000].forEach((most, failures) => {
    const delay = backoff(policy, failures + 1);
    assert.ok(most / 2 <= delay && delay <= most);
  });
  const asked = { 7: 7000, "Mon, 01 Jan 2024 12:00:09 GMT": 9000, soon: 0, "-5": 0 };
  for (const [header, least] of Object.entries(asked)) {
    const answer = draining({ "Retry-After": header, Date: NOON });
    const error = await scripted([answer])
      .client.checkReady()
      .catch((caught) => caught);
    const delay = nextDelay(policy, 1, error);
    assert.ok(least < delay && delay <= least + 250);
  }
});

test("onConnection hears once of an outage, and once of its end", async () => {
  const heard = [];
  const onConnection = (connected, error) => heard.push([connected, error?.code]);
  const answers = [games(), draining(), draining(), games()];
  const { client } = scripted(answers, { onConnection, retry: QUICK });
  await client.games();
  await client.games();
  assert.deepEqual(heard, [
    [false, "draining"],
    [true, undefined],
  ]);
});

test("a call's lang replaces the client's", async () => {
  const { client, sent } = scripted([games(), games(), games(), games()], { lang: "fr" });
  for (const lang of [undefined, "en", null]) await client.games({ lang });
  await client.checkHealth();
  assert.deepEqual(
    sent.map(({ url }) => new URL(url).search),
    ["?lang=fr", "?lang=en", "", ""],
  );
});

test("bad arguments are named, and nothing is sent", async () => {
  const invalid = (message) => ({ code: "invalid_argument", message });
  for (const options of [
    { timeout: 0 },
    { streamTimeout: "1" },
    { retry: 3 },
    { retry: { tries: 1 } },
  ]) {
    assert.throws(() => scripted([], options), invalid(/imeout|Retry/));
  }
  assert.throws(() => scripted([], { apiKey: "a\nb" }), invalid(/API key/));
  const { client, sent } = scripted([]);
  await assert.rejects(client.game("any").new(NaN), invalid(/player_count/));
  assert.deepEqual(sent, []);
});

test("no secret shows when a client is logged or serialised", async () => {
  const { inspect } = await import("node:util");
  const { client } = scripted([], { apiKey: "very-secret" });
  const game = client.game("any");
  const held = [
    client,
    game.host("m", "very-secret"),
    await game.seat("m", "very-secret", { number: 0 }),
  ];
  assert.doesNotMatch(inspect(held, { depth: 9 }) + JSON.stringify(held), /very-secret/);
});
