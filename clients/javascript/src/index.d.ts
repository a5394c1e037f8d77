export type * from "./generated/documents.js";
export * from "./client.js";
export * from "./game.js";
export * from "./match.js";
export { RefereeError } from "./errors.js";
export { verifyWebhook } from "./webhooks.js";
