// After the match: how each player's chance to win rose and fell, and the moves that mattered.

import { h, svg } from "../lib/dom.js";
import { problem, seatChip } from "../lib/widgets.js";
import { explain } from "../server/service.js";

const MISTAKES = 5;
/** A smaller loss is within the estimates' own error. */
const NOTABLE = 0.03;
const PLOT = { left: 40, right: 350, top: 10, bottom: 160 };

const loss = (move) => move.best_win_chance - move.win_chance;

export class Review {
  #table;
  #moves = [];
  #points = [];
  #turningPoints = [];
  #isComplete = false;
  #fault = "";

  constructor(table) {
    this.#table = table;
    this.#load();
  }

  view() {
    const { app, about, frame, route, stage } = this.#table;
    const { t } = app;
    const legend = about.cooperative
      ? h("li", t("The team"))
      : frame.match.seats.map((_, seat) => h("li", seatChip(seat), stage.name(seat)));
    const costly = this.#moves.filter((move) => loss(move) >= NOTABLE);
    const worst = costly.toSorted((a, b) => loss(b) - loss(a)).slice(0, MISTAKES);
    const moments = [
      ...this.#turningPoints.map((point) => this.#turningPoint(point)),
      ...worst.map((move) => this.#mistake(move)),
    ].sort((a, b) => a.step - b.step);
    const verdict = moments.length || this.#fault ? "" : t("No move made much difference.");
    return h(
      "div.review",
      { "aria-busy": !this.#isComplete },
      h("div.sheet", h("h2", t("Chances to win")), this.#chart(moments), h("ul.key", legend)),
      h(
        "div.sheet",
        h("h2", t("The moves that mattered")),
        h("p", { role: "status" }, this.#isComplete ? verdict : t("Thinking…")),
        problem(this.#fault),
        moments.length > 0 &&
          h(
            "ol.moments",
            moments.map((moment) => this.#item(moment)),
          ),
        h(
          "div.row",
          app.link(route, ".button", t("Standings")),
          app.link({ ...route, replay: 0 }, ".button", t("Replay")),
        ),
      ),
    );
  }

  async #load() {
    const { app, reader, signal } = this.#table;
    try {
      for await (const page of reader.reviewPages({ signal })) {
        this.#moves.push(...page.moves);
        this.#points.push(...page.chart);
        this.#turningPoints.push(...page.turning_points);
        app.redraw();
      }
    } catch (error) {
      this.#fault = explain(error, app.t);
    }
    this.#isComplete = true;
    app.redraw();
  }

  /** A moment is the replay's `step` that shows it, a `seat`, and some `lines` about it. */
  #turningPoint({ to_index: step, seat, text }) {
    return { step, seat, lines: h("span", text) };
  }

  #mistake(move) {
    const { t } = this.#table.app;
    const line = (place, message, chance) =>
      h("span", t("{place}: {message}", { place, message }), h("b", t.percent(chance)));
    const lines = [
      line(t("Played"), move.label, move.win_chance),
      line(t("Better"), move.best_label, move.best_win_chance),
    ];
    return { step: move.index + 1, seat: move.seat, lines };
  }

  #item({ step, seat, lines }) {
    const { app, route, stage } = this.#table;
    const title = app.t("Move {n}, {name}", { n: step, name: stage.name(seat) });
    const parts = [h("strong", seatChip(seat), title), lines];
    return h("li", app.link({ ...route, replay: step }, ".moment", parts));
  }

  #chart(marked) {
    const { app, about, frame, route } = this.#table;
    const { t } = app;
    const { left, right, top, bottom } = PLOT;
    const last = frame.moves.length;
    const x = (step) => left + ((right - left) * step) / Math.max(last, 1);
    const y = (chance) => bottom - (bottom - top) * chance;
    const line = (seat) => {
      const points = this.#points.map(({ index, win_chances: all }) => [x(index), y(all[seat])]);
      const owner = about.cooperative ? null : seat;
      return svg("polyline", { "data-seat": owner, points: points.join(" ") });
    };
    const rule = (chance) => [
      svg("line", { x1: left, x2: right, y1: y(chance), y2: y(chance) }),
      svg("text", { x: left - 5, y: y(chance) + 3, "text-anchor": "end" }, t.percent(chance)),
    ];
    const tick = (step) =>
      svg("text", { x: x(step), y: bottom + 15, "text-anchor": "middle" }, step);
    const mark = ({ step, seat }) => {
      const point = this.#points.findLast(({ index }) => index <= step);
      const onclick = () => app.go({ ...route, replay: step });
      const at = { cx: x(step), cy: y(point?.win_chances[seat] ?? 0), r: 5 };
      return svg("circle", { ...at, "data-seat": seat, onclick });
    };
    const label = about.cooperative
      ? t("The team's chance to win, move by move")
      : t("Each player's chance to win, move by move");
    return svg(
      "svg.chart",
      { viewBox: "0 0 362 180", role: "img", "aria-label": label },
      [0, 0.5, 1].map(rule),
      [...new Set([0, Math.round(last / 2), last])].map(tick),
      about.cooperative ? line(0) : frame.match.seats.map((_, seat) => line(seat)),
      marked.map(mark),
    );
  }
}
