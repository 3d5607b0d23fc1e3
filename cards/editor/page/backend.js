// How the page reaches Python under `rulecards edit` and `rulecards serve`: by POST.
// Everything goes through `send`, pictures and files too. Another host swaps this one module.

/**
 * Places in the page that belong to the host.
 * @typedef {object} HostSlots
 * @property {HTMLElement} loading above the first screen, for use until `connect` has finished
 * @property {HTMLElement} bar at the right end of the header
 * @property {HTMLElement} notice under the header
 * @property {HTMLElement} start on the screen that starts a project
 * @property {() => void} preload fetches the rest of the page, once that holds up nothing else
 * @property {() => Promise<void>} opened leaves that screen, once the host has opened a project itself
 */

const TOKEN = "rulecards token";

/** What the page says while `send` fails. */
export const GONE =
  "rulecards has stopped. What you typed is kept in this browser, and is saved once you start it again.";

/** Milliseconds between looks for changes that another program made. */
export const POLL_INTERVAL = 250;

/** Whether to tell the user in which folder a project lies. */
export const SHOWS_FOLDERS = true;

let token = "";

/**
 * Get ready to answer requests. One that is sent meanwhile waits.
 * @type {(slots: HostSlots) => Promise<void>}
 */
export const connect = async () => {
  takeToken();
  addEventListener("hashchange", takeToken);
  // A restarted editor opens a new tab. Its token lets this tab save what was typed meanwhile.
  addEventListener("storage", (event) => {
    if (event.key === TOKEN && event.newValue) token = event.newValue;
  });
};

function takeToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) history.replaceState(null, "", location.pathname);
  token = given ?? token;
  try {
    if (given) localStorage.setItem(TOKEN, given);
    token = localStorage.getItem(TOKEN) ?? token;
  } catch {
    // Without storage, only the tab that was opened with the token can save.
  }
}

/**
 * Pass one request to `EditorSession.handle`. Rejects only if Python cannot be reached.
 * @param {string} request JSON
 * @returns {Promise<string>} JSON
 */
export async function send(request) {
  const headers = { "Content-Type": "application/json", "X-Token": token };
  const response = await fetch("api", { method: "POST", headers, body: request });
  const text = await response.text();
  return response.ok ? text : JSON.stringify({ error: { kind: "refused", message: text } });
}
