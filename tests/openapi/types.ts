// Compiled beside the TypeScript sample, and never run. An unused @ts-expect-error fails the build.
import { answer, referee, type Schemas } from "./client.js";

type Fits<Got extends Sent, Sent> = [Got, Sent];

type SentBack<Game extends "CoolRunnings" | "SevenDwarfs" | "SnowTails"> = [
  Schemas[`${Game}State`] extends Schemas[`${Game}StateInput`] ? true : false,
  Schemas[`${Game}LegalMove`]["action"] extends Schemas[`${Game}ActionInput`] ? true : false,
  Schemas[`${Game}Record`] extends Schemas[`${Game}ReplayRequest`] ? true : false,
  Schemas[`${Game}View`] extends Schemas[`${Game}State`] ? false : true,
];

export type WhatWasGotCanBeSent = [
  Fits<SentBack<"CoolRunnings">, true[]>,
  Fits<SentBack<"SevenDwarfs">, true[]>,
  Fits<SentBack<"SnowTails">, true[]>,
];

export function actionsNarrow(action: Schemas["SnowTailsAction"]) {
  // @ts-expect-error Only a discard has cards.
  return action.type === "play" ? action.cards : action.cards.length;
}

export function eventsNarrow(event: Schemas["CoolRunningsLogEvent"]): number[] {
  // @ts-expect-error Not every event has winners.
  void event.winners;
  return event.type === "game_ended" ? event.winners : [];
}

export function verdictsAreTyped(verdict: Schemas["SevenDwarfsVerdict"]): string {
  // @ts-expect-error Only an illegal action has a code.
  void verdict.code.length;
  return verdict.legal ? `${verdict.preview?.length} events` : `${verdict.code}`;
}

export async function bodiesAndAnswersAreTyped() {
  const game = "/v1/games/seven-dwarfs";
  // @ts-expect-error The count is a number.
  await referee.POST(`${game}/new`, { body: { player_count: "2" } });
  const { state } = await answer(referee.POST(`${game}/new`, { body: { player_count: 2 } }));
  // @ts-expect-error Another game's field.
  void state.sleds.length;
  // @ts-expect-error Another game's action.
  await referee.POST(`${game}/apply`, { body: { state, seat: 0, action: { type: "pass" } } });
  // @ts-expect-error Another game's state.
  await referee.POST("/v1/games/snow-tails/score", { body: { state } });
  await referee.POST(`${game}/score`, { body: { state: { dwarfs: [{}, { position: 40 }] } } });
}
