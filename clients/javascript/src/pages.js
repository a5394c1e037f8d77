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

export async function* reviewPages(afterIndex, readPage) {
  for (let after = afterIndex; ;) {
    const page = await readPage(after);
    after = page.more ? page.moves.at(-1)?.index : undefined;
    yield page;
    if (after === undefined) return;
  }
}

/** Only the first page has the chart and the turning points. */
export async function wholeReview(pages) {
  let whole = null;
  for await (const page of pages) {
    if (whole) whole.moves.push(...page.moves);
    else whole = page;
  }
  return { ...whole, more: false };
}
