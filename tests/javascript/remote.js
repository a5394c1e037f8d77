// Runs calls on the package for tests/client/flavours.py. It works in Node.js and in a page.

import * as referee from "../../clients/javascript/src/index.js";

const objects = [{ ...referee, connect: (url, options) => new referee.Client(url, options) }];
const CLIENTS = [referee.Client, referee.GameClient, referee.MatchClient, referee.SeatClient];

/** Reads a member of an object that an earlier call gave, and calls it if it is a method. */
export async function run({ object, name, args }) {
  try {
    const member = objects[object][name];
    if (typeof member !== "function") return await describe(member);
    return args ? await describe(await member.apply(objects[object], args)) : { method: true };
  } catch (error) {
    if (error instanceof referee.RefereeError) return { error: { ...error } };
    return { crash: error?.stack ?? String(error) };
  }
}

async function describe(value) {
  if (value instanceof Blob) return { bytes: [...new Uint8Array(await value.arrayBuffer())] };
  if (value?.[Symbol.asyncIterator]) return { iterator: objects.push(value) - 1 };
  if (CLIENTS.some((kind) => value instanceof kind)) return { object: objects.push(value) - 1 };
  return { value: value ?? null };
}
