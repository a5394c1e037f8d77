// Pick a card, put it on the dogs or the brake, then pick a route. Or pick cards to discard.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/widgets.js";
import { card, choice, commit, hand, hint, times, watching } from "../widgets.js";
import { cellId, stepFrom } from "./cells.js";
import { PLACES, playsOf, routeOf, routesOf } from "./routes.js";

const DOG = "M5 3l4 4h6l4-4 1 10-5 7H9l-5-7zM9 12v.5M15 12v.5M10.5 16h3L12 17.5z";
const BRAKE = "M12 3v17M8 7h8M4 13q1 7 8 7t8-7M4 13l3 1.5M20 13l-3 1.5";
const DENT = "M13 3L8 11l7 2-5 8";
const NOT_EFFECTS = ["cards_played", "round_started"];

export function controls(turn) {
  if (turn.seat === null) return watching(turn);
  return turn.moves[0]?.action.type === "discard" ? discarding(turn) : driving(turn);
}

export function draftOf(move, { view, seat, t }) {
  const { action } = move;
  const cards = [...view.sleds[seat].hand];
  const take = (value) => {
    const index = cards.indexOf(value);
    cards[index] = null;
    return index;
  };
  if (action.type === "discard") return { discards: action.cards.map(take) };
  const places = PLACES.filter((place) => place in action);
  return { card: cards.indexOf(action[places[0]]), places, route: routeOf(move, t).key };
}

function driving(turn) {
  const { t, draft } = turn;
  const sled = turn.view.sleds[turn.seat];
  const value = sled.hand[draft.card];
  const routes = routesOf(playsOf(turn.moves, value, draft.places ?? []), t);
  // A route that does harm is never chosen for the player.
  const chosen = routes.find(({ key }) => key === draft.route) ?? routes.find(({ harm }) => !harm);
  const pick = (route) => ({
    onclick: () => turn.choose({ route: route.key }),
    ...turn.peek(marks(route, turn)),
  });
  const next = value ? t("Put it on a dog or the brake.") : t("Pick a card.");
  const row = routes.length
    ? routes.map((route) => routeButton(route, chosen, pick, t))
    : turn.isAsked && hint(next);
  return {
    body: [
      cardsInHand(sled, drivingCards(sled.hand, turn), turn),
      h(
        "div.harness",
        PLACES.map((place) => slot(place, sled, turn)),
      ),
      h("div.routes", row),
    ],
    targets: routes.map((route) => target(route, chosen, pick)),
    focus: turn.isAsked ? [cellId(sled.at), ...reach(turn.moves)] : null,
    ...(chosen ? ready(chosen, turn) : unready(routes, turn)),
  };
}

function ready(route, turn) {
  const { move, run, tone } = route;
  const effects = move.preview.filter(({ type }) => !NOT_EFFECTS.includes(type));
  return {
    actions: commit(turn, move, turn.t("Mush! Speed {speed}", run), tone),
    foresight: { text: turn.tell(effects), tone },
    preview: marks(route, turn),
  };
}

function unready(routes, turn) {
  const { t } = turn;
  const text = t(
    "Every route with these cards does harm. Pick one to see why, or try other cards.",
  );
  return {
    actions: commit(turn, null, t("Mush!")),
    foresight: routes.length ? { text, tone: "bad" } : null,
  };
}

/** Every cell where the turn could end, so that the camera can hold still while the player thinks. */
function reach(moves) {
  const runs = moves.map(({ preview }) => preview.find(({ type }) => type === "sled_moved"));
  return runs.flatMap(({ path }) => path.slice(-1)).map(cellId);
}

function cardsInHand({ dents }, cards, turn) {
  const dent = () => h("span.card.dent", { role: "img", "aria-label": turn.t("Dent") }, icon(DENT));
  return hand(turn, cards, times(dents, dent));
}

function drivingCards(values, turn) {
  const { card: picked, places = [] } = turn.draft;
  const twins = [...values.keys()].filter(
    (index) => index !== picked && values[index] === values[picked],
  );
  const raised = [picked, ...twins].slice(0, Math.max(places.length, 1));
  return values.map((value, index) => {
    const onclick = () => {
      const kept = playsOf(turn.moves, value, places).length ? places : places.slice(-1);
      turn.choose({ card: index, places: kept, route: null });
    };
    return card(index, raised.includes(index), { disabled: !turn.isAsked, onclick }, h("b", value));
  });
}

function slot(place, sled, turn) {
  const { t } = turn;
  const { card: picked, places = [] } = turn.draft;
  const value = sled.hand[picked];
  const isTaken = places.includes(place);
  const next = isTaken ? places.filter((other) => other !== place) : withPlace(place, value, turn);
  const [best] = isTaken || !value ? [] : routesOf(playsOf(turn.moves, value, next), t);
  const label = { left: t("Left dog"), brake: t("Brake"), right: t("Right dog") }[place];
  const shown = isTaken ? value : sled[place];
  const attributes = {
    disabled: !turn.isAsked || (!isTaken && !best),
    onclick: () => turn.choose({ places: next, route: null }),
    ...(best && turn.peek(marks(best, turn))),
  };
  const numbers = h("span", isTaken && h("s", { "aria-hidden": true }, sled[place]), h("b", shown));
  const sign = icon(place === "brake" ? BRAKE : DOG);
  return choice(place, isTaken, attributes, sign, h("small", label), numbers);
}

/** Adds a place. With too few equal cards for that, the card placed first moves over. */
function withPlace(place, value, { moves, draft: { places = [] } }) {
  const more = [...places, place];
  return playsOf(moves, value, more).length ? more : more.slice(1);
}

function routeButton(route, chosen, pick, t) {
  const { key, letter, note, tone, run, move } = route;
  const distance = t.count(run.distance, "gains {n} cell", "gains {n} cells");
  const bonus = run.bonus > 0 && t("bonus {bonus}", run);
  const words = h(
    "span",
    h("span", note),
    h("small", [distance, bonus].filter(Boolean).join(" · ")),
  );
  const attributes = { ...pick(route), title: move.label, "data-tone": tone };
  return choice(key, route === chosen, attributes, h("b", letter), words);
}

function target(route, chosen, pick) {
  const { cell, tone, letter } = route;
  const isChosen = route === chosen;
  return { cell, tone, text: isChosen ? null : letter, isChosen, listeners: pick(route) };
}

function marks(route, turn) {
  const { move, run, cell, note, tone, felled, harm } = route;
  return {
    trails: turn.motions(move.preview),
    spots: felled.map((sapling) => ({ cell: sapling, tone: "bad" })),
    barriers: run.stopped_by ? [{ from: cell, to: obstacle(route, turn) }] : [],
    flags: harm && !run.stopped_by ? [{ cell, text: note, tone }] : [],
  };
}

/** Where the blocked step would have led. */
function obstacle({ move, run, cell }, { cells }) {
  if (run.blocked_at) return cells.centre(run.blocked_at);
  const isDrift = move.action.drift_at?.includes(run.blocked_step);
  return stepFrom(cell, isDrift ? Math.sign(run.right - run.left) : 0, cells);
}

function discarding(turn) {
  const sled = turn.view.sleds[turn.seat];
  const { discards = [] } = turn.draft;
  const wanted = turn.moves[0].action.cards.length;
  const values = String(discards.map((index) => sled.hand[index]).sort());
  const chosen = turn.moves.find(({ action }) => String(action.cards.toSorted()) === values);
  const button = (value, index) => {
    const isPicked = discards.includes(index);
    const next = isPicked
      ? discards.filter((other) => other !== index)
      : [...discards, index].slice(-wanted);
    return card(index, isPicked, { onclick: () => turn.choose({ discards: next }) }, h("b", value));
  };
  return {
    body: cardsInHand(sled, sled.hand.map(button), turn),
    actions: commit(turn, chosen, turn.t("Discard")),
  };
}
