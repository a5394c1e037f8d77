// Only type-checked. Each `@ts-expect-error` fails the check if its line is accepted.

import { Client, verifyWebhook } from "referee-client";
import type { Games, SeatClient, SnowTailsDiscard, SnowTailsSpot } from "referee-client";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function has<Wanted>(): <T>(
  value: T,
  ...fault: Same<T, Wanted> extends true ? [] : [never]
) => void;

const client = new Client("/", { retry: { attempts: Infinity } });
const race = client.game("snow-tails");
const { state } = await race.new(2, { options: { course: "yquem" } });
has<number[]>()(state.sleds[0].hand);
await race.apply(state, 0, { type: "play", left: 3 });
await race.replayFrom(state, [await race.suggest(state, 0)]);

const seat = (await race.createMatch([{ name: "Red" }, { kind: "bot", level: "easy" }])).seat(0);
has<SeatClient<Games["snow-tails"]>>()(await seat.rematch());
await race.review(await seat.record());
for await (const { match, log } of seat.stream()) {
  const { action } = match.legal_actions[0];
  await seat.play(action);
  if (action.type === "discard") has<SnowTailsDiscard>()(action);
  if (match.outcome) await client.scoreSeries([{ players: ["a", "b"], outcome: match.outcome }]);
  for (const event of log[0].events) {
    if (event.type === "sled_moved") has<SnowTailsSpot>()(event.from);
    // @ts-expect-error Only some events have a path.
    if (event.type === "dented") event.path;
  }
}
await seat.play((await seat.evaluation()).actions[0].action);

const dwarf = await client.game("seven-dwarfs").match("id").join({ name: "Blue" });
const verdict = await dwarf.validate({ type: "roll" });
if (verdict.legal) verdict.preview;
else has<string>()(verdict.code);

const anyGame = client.game(String(Math.random()));
const now = await anyGame.match("id").read();
has<number[]>()(now.to_act);
has<any>()(now.view);
const anySeat: SeatClient = seat;
has<number>()((await verifyWebhook(new Uint8Array(), new Headers(), ["a"])).sequence);

// @ts-expect-error Another game's action.
await seat.play({ type: "roll" });
// @ts-expect-error A card is a number.
await seat.play({ type: "play", left: "3" });
// @ts-expect-error A joker names its roll.
await dwarf.play({ type: "joker" });
// @ts-expect-error Another game's state.
await client.game("cool-runnings").score(state);
// @ts-expect-error No such course.
await race.new(2, { options: { course: "nowhere" } });
// @ts-expect-error No game's match has it.
now.turn;
// @ts-expect-error A spectator can't play.
race.match("id").play;
