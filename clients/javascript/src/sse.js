// Reads server-sent events from `fetch`. An `EventSource` can't send a token, and hides refusals.

/** Each event's data as soon as it is whole, and null for each comment. */
export async function* readEvents(response, connection) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  let data = [];
  for (;;) {
    const { value, done } = await connection.wait(reader.read());
    if (done) return;
    const lines = decoder.decode(value, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const line of lines) {
      if (line.startsWith("data:")) data.push(line.slice(5));
      else if (line.startsWith(":")) yield null;
      else if (data.length && !line.trim()) {
        yield data.join("\n");
        data = [];
      }
    }
  }
}
