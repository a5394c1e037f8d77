// Standing orders: the decisions that a player leaves to the service.

import { checkbox } from "../lib/widgets.js";

export function preferredOrders(storage, id, game) {
  return storage.standingOrders(id).read() ?? game.standingOrders;
}

/** A choice made here is remembered for the game's next matches. */
export function orderSwitches(table, seat, auto) {
  const { app, about, game } = table;
  const labels = { routine: game.routineLabel(app.t), forced: game.forcedLabel(app.t) };
  const set = (order) => (isOn) => {
    const orders = [...auto.filter((other) => other !== order), ...(isOn ? [order] : [])];
    app.service.storage.standingOrders(about.id).write(orders);
    table.attempt(() => setOrders(table, seat, orders));
  };
  const offered = Object.entries(labels).filter(([, label]) => label);
  return offered.map(([order, label]) => checkbox(label, auto.includes(order), set(order)));
}

export function setOrders({ seats }, seat, auto) {
  return seats.as(seat, (client, signal) => client.update({ auto, signal }));
}
