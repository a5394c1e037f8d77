// Verifies a webhook as the Standard Webhooks specification says, with Web Crypto.

import { invalidArgument, jsonObject, RefereeError } from "./errors.js";

const HMAC = { name: "HMAC", hash: "SHA-256" };
const TOLERANCE_SECONDS = 300;

const invalidWebhook = (detail) => new RefereeError("invalid_webhook", detail);

export async function verifyWebhook(body, headers, secrets) {
  const keys = await Promise.all([secrets?.length ? secrets : ""].flat().map(importSecret));
  const bytes = bytesOf(body);
  const [id, timestamp, signatures] = ["id", "timestamp", "signature"].map((name) =>
    header(headers, `webhook-${name}`),
  );
  if (!(Math.abs(Date.now() / 1000 - timestamp) <= TOLERANCE_SECONDS)) {
    throw invalidWebhook("The webhook's timestamp is more than 5 minutes from this clock.");
  }
  const signed = await new Blob([`${id}.${timestamp}.`, bytes]).arrayBuffer();
  const checks = signatures.split(" ").flatMap((text) => {
    const signature = text.startsWith("v1,") && fromBase64(text.slice(3));
    return signature ? keys.map((key) => crypto.subtle.verify(HMAC, key, signature, signed)) : [];
  });
  if (!(await Promise.all(checks)).includes(true)) {
    throw invalidWebhook("No signature matches. Check the secret, and pass the body as it came.");
  }
  const event = jsonObject(new TextDecoder().decode(bytes));
  if (!event) throw invalidWebhook("The webhook's body is not a JSON object.");
  return event;
}

function importSecret(secret) {
  const key = typeof secret === "string" && fromBase64(secret.trim().replace(/^whsec_/, ""));
  if (!key?.length) throw invalidArgument("A webhook's secret is `whsec_` and then base64.");
  return crypto.subtle.importKey("raw", key, HMAC, false, ["verify"]);
}

function bytesOf(body) {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (body?.byteLength !== undefined) return body;
  throw invalidArgument("Pass the webhook's body as it came, as a string or bytes, not parsed.");
}

/** Headers come as a `Headers`, or as a plain object as in Node.js and Express. */
function header(headers, name) {
  const value =
    typeof headers?.get === "function"
      ? headers.get(name)
      : Object.entries(headers ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
  if (!value) throw invalidWebhook(`The webhook has no \`${name}\` header.`);
  return String(value);
}

function fromBase64(text) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}
