// Asking the server.

const NO_ANSWER = {
  ok: false,
  error: "pangrid does not answer",
  advice: "Start it again if it was stopped, and try once more. Your edits are kept.",
};

/**
 * Never throws. A failure is a row with `ok: false`, as the server's own are, and a request that
 * `signal` has called off gives null. `onProgress` gets each `{ stage, done, total }`.
 */
export async function post(route, body, parameters = {}, { signal, onProgress } = {}) {
  try {
    const headers = onProgress ? { Accept: "application/jsonl" } : {};
    const response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, {
      method: "POST", body, headers, signal,
    });
    const answer = await (onProgress ? lastRow(response, onProgress) : response.json());
    return signal?.aborted ? null : answer;
  } catch {
    return signal?.aborted ? null : NO_ANSWER;
  }
}

async function lastRow(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let line = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const [rest, ...later] = chunk.value.split("\n");
    line += rest;
    for (const next of later) {
      const row = JSON.parse(line);
      if ("ok" in row) return row;
      onProgress(row);
      line = next;
    }
  }
  return NO_ANSWER;
}

/** Makes a source of signals, each of which calls off the one before. */
export function latestOnly() {
  let latest;
  return () => {
    latest?.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/** Lets someone who is typing finish before the server is asked. */
export const pauseInTyping = () => new Promise((resume) => setTimeout(resume, 200));
