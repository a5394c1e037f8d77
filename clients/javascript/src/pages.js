// Reads on until the server says that there is no more.

const LOG_PAGE = 1000;

export async function allEntries(after, limit, readPage) {
  const entries = [];
  while (entries.length !== limit) {
    const size = Math.min(limit - entries.length, LOG_PAGE);
    const page = await readPage({ after: entries.at(-1)?.version ?? after, limit: size });
    entries.push(...page.log);
    if (!page.more) break;
  }
  return entries;
}

/** A review takes the server a while, so each page's moves are passed on as they come. */
export async function* allReviewed(afterIndex, readPage) {
  for (let after = afterIndex; ; ) {
    const { moves, more } = await readPage(after);
    after = moves.at(-1)?.index;
    yield* moves;
    if (!more || after === undefined) return;
  }
}
