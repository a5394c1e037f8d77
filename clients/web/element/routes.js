// A route names a screen: `{ game, match, invite, replay, review }`, where `replay` is a move's number.

export function parseRoute(hash) {
  const [path, query] = hash.split("?");
  const [game, match, screen, move] = path.split("/").slice(1);
  return {
    game,
    match,
    invite: new URLSearchParams(query).get("invite")?.trim(),
    replay: screen === "replay" ? Math.max(parseInt(move, 10) || 0, 0) : undefined,
    review: screen === "review",
  };
}

/** All of it is in the fragment, which a browser sends to no server. */
export function formatRoute({ game, match, invite, replay, review }) {
  const parts = [game, match, replay !== undefined && `replay/${replay}`, review && "review"];
  const query = invite ? `?${new URLSearchParams({ invite })}` : "";
  return `#/${parts.filter(Boolean).join("/")}${query}`;
}
