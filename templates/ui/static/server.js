// Talking to the server: its progress is shown, and so is its absence.
const stopped = document.getElementById("stopped");
const working = document.getElementById("working");
const PROGRESS_MILLISECONDS = 400;

/**
 * GETs an address, or POSTs `body` to it as JSON or as a form. It never throws.
 * The answer is the server's JSON with `ok`, `status` and `problems`. The status is 0 when the server is gone.
 * A `quiet` request shows no progress.
 */
export async function ask(address, body, { quiet = false } = {}) {
  const work = crypto.randomUUID();
  const hideProgress = quiet ? () => {} : showProgress(work);
  try {
    const response = await fetch(address, requestOf(body, work));
    const answer = await response.json();
    stopped.hidden = true;
    return { problems: [], ...answer, ok: response.ok, status: response.status };
  } catch {
    stopped.hidden = false;
    return { problems: [], ok: false, status: 0 };
  } finally {
    hideProgress();
  }
}

/**
 * Wraps an async function so that one call runs at a time, and of those that waited only the last.
 * It is given a function that tells whether a newer call is waiting, in which case its answer is out of date.
 */
export function latestOnly(task) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await task(() => isWanted);
      }
    } finally {
      isRunning = false;
    }
  };
}

/** Fills a notice with an answer's problems, and hides it when there are none. */
export function showProblems(notice, problems) {
  const lines = problems.map(({ text }) => Object.assign(document.createElement("p"), { textContent: text }));
  notice.replaceChildren(...lines);
  notice.hidden = lines.length === 0;
}

function requestOf(body, work) {
  const headers = { Accept: "application/json", "X-Work": work };
  if (body === undefined) return { headers };
  if (body instanceof FormData) return { method: "POST", headers, body };
  return { method: "POST", headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) };
}

function showProgress(work) {
  let isDone = false;
  const bar = working.querySelector("progress");
  const look = async () => {
    if (isDone) return;
    const step = await ask(`${working.dataset.address}?work=${work}`, undefined, { quiet: true });
    if (isDone || !step.ok) return;
    working.querySelector("span").textContent = step.text;
    if (step.share === null) bar.removeAttribute("value");
    else bar.value = step.share;
    working.hidden = false;
    setTimeout(look, PROGRESS_MILLISECONDS);
  };
  setTimeout(look, PROGRESS_MILLISECONDS);
  return () => {
    isDone = true;
    working.hidden = true;
  };
}
