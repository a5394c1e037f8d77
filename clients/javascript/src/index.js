// A client for Referee. Start from `Client`. The .d.ts file beside each module documents it.

export { Client } from "./client.js";
export { RefereeError } from "./errors.js";
export { GameClient } from "./game.js";
export { HostClient, MatchClient, SeatClient } from "./match.js";
export { verifyWebhook } from "./webhooks.js";
