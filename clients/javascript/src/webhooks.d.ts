import type { AppEvent } from "./generated/documents.js";

/**
 * The event in a webhook, if one of the secrets signed it within the last five minutes. Pass the
 * body exactly as it came. Anything else rejects with the code `invalid_webhook`.
 */
export function verifyWebhook(
  body: string | ArrayBuffer | ArrayBufferView,
  headers: Headers | Record<string, string | string[] | undefined>,
  secrets: string | readonly string[],
): Promise<AppEvent>;
