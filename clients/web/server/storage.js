// What the browser remembers. It is filed by server, so a token never goes to another one.

/** Values that could not be stored, because storage is refused or full. They last as long as the page. */
const unsaved = new Map();

class Slot {
  #area;
  #key;

  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  read() {
    if (unsaved.has(this.#key)) return structuredClone(unsaved.get(this.#key));
    try {
      return JSON.parse(window[this.#area].getItem(this.#key));
    } catch {
      return null;
    }
  }

  write(value) {
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
      unsaved.delete(this.#key);
    } catch {
      unsaved.set(this.#key, structuredClone(value));
    }
  }
}

/** A slot that is never stored. */
export class MemorySlot {
  #value = null;

  read() {
    return structuredClone(this.#value);
  }

  write(value) {
    this.#value = structuredClone(value);
  }
}

export class Storage {
  #prefix;

  constructor(url) {
    this.#prefix = `referee ${url} `;
    this.apiKey = new Slot("sessionStorage", `${this.#prefix}key`);
    this.name = this.#slot("name");
    this.language = this.#slot("language");
  }

  setup = (game) => this.#slot(`setup ${game}`);
  standingOrders = (game) => this.#slot(`auto ${game}`);
  ticket = (id) => new Ticket(this.#slot(`match ${id}`));

  tickets() {
    const start = `${this.#prefix}match `;
    const keys = new Set([...storedKeys(), ...unsaved.keys()]);
    const own = [...keys].filter((key) => key.startsWith(start));
    return own.map((key) => this.ticket(key.slice(start.length)));
  }

  #slot(name) {
    return new Slot("localStorage", this.#prefix + name);
  }
}

/**
 * What this browser holds of one match: `tokens` by seat, the `host`'s token, the seats whose token
 * was `refused`, a `joining` that has had no answer, `invitations` by code, and a `summary`.
 */
export class Ticket {
  #slot;

  constructor(slot) {
    this.#slot = slot;
  }

  /** Read afresh each time, since another tab may have changed it. */
  read() {
    return { tokens: {}, refused: [], invitations: {}, ...this.#slot.read() };
  }

  change(changes) {
    this.#slot.write({ ...this.read(), ...changes });
  }

  get seats() {
    const { tokens, refused } = this.read();
    return Object.keys(tokens)
      .map(Number)
      .filter((seat) => !refused.includes(seat));
  }

  /** With no token, the seat is forgotten. */
  setToken(seat, token) {
    const { tokens, refused } = this.read();
    if (token) tokens[seat] = token;
    else delete tokens[seat];
    this.change({ tokens, refused: refused.filter((other) => other !== seat) });
  }

  /** Keeps what the home screen lists. Matches that were only watched are not kept. */
  note({ id, game, status, seats, to_act, updated_at, expires_at }) {
    if (!this.#slot.read()) return;
    const seen = Date.parse(updated_at) || Date.now();
    this.change({ summary: { id, game, status, seats, to_act, expires_at, seen } });
  }

  discard() {
    this.#slot.write(null);
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
