// A React hook over a match's stream.

import { useEffect, useState } from "react";
import type { Documents, MatchReader } from "referee-client";

export interface Followed<D extends Documents> {
  /** Null until the first update. */
  match: D["Update"]["match"] | null;
  /** Every entry so far, oldest first. */
  log: D["Update"]["log"];
  /** Why the stream has stopped, if it failed. */
  error: unknown;
}

const NOTHING = { match: null, log: [], error: null };

/** Follows a seat or a match until the component unmounts, or is given another. */
export function useMatch<D extends Documents>(reader: MatchReader<D>): Followed<D> {
  const [state, setState] = useState<Followed<D> & { reader?: MatchReader<D> }>(NOTHING);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;

    async function follow() {
      let log: D["Update"]["log"] = [];
      for await (const update of reader.stream({ after: 0, signal })) {
        // An update without entries means that the server lost some, so the log is read again.
        const isLost = log.length > 0 && update.log.length === 0;
        if (isLost) log = (await reader.log({ signal })).slice(0, update.match.version);
        else log = [...log, ...update.log];
        setState({ reader, match: update.match, log, error: null });
      }
    }

    follow().catch((error: unknown) => {
      if (signal.aborted) return;
      setState((last) => ({ ...(last.reader === reader ? last : NOTHING), reader, error }));
    });
    return () => controller.abort();
  }, [reader]);

  // Until a new seat's first update, show nothing rather than the last seat's hand.
  return state.reader === reader ? state : NOTHING;
}
