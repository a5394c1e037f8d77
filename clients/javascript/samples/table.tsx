// Plays any game, in the words that the server gives a client with `lang`.

import { useState } from "react";
import type { SeatClient } from "referee-client";

import { useMatch } from "./use-match.js";

export function Table({ seat }: { seat: SeatClient }) {
  const { match, log, error } = useMatch(seat);
  const [refusal, setRefusal] = useState("");
  if (error) return <p role="alert">{String(error)}</p>;
  if (!match) return <p>…</p>;

  const play = (action: unknown) =>
    seat.play(action, { version: match.version }).then(
      () => setRefusal(""),
      (failure: Error) => setRefusal(failure.message),
    );

  return (
    <main>
      <h1>{match.prompt}</h1>
      <p role="alert">{refusal}</p>
      {match.legal_actions.map(({ action, label }) => (
        <button key={label} onClick={() => play(action)}>
          {label}
        </button>
      ))}
      <ol>
        {log.map(({ version, events }) => (
          <li key={version}>{events.map((event) => event.text).join(" ")}</li>
        ))}
      </ol>
    </main>
  );
}
