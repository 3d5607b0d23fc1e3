// Starts the page. The first screen works at once; Python and the editor's own modules load behind it.

import { report } from "./api.js";
import { app } from "./app.js";
import { connect } from "./backend.js";
import { byId, toast } from "./dom.js";
import { StartView } from "./start-view.js";

const loadEditor = () => import("./editor.js");
const first = new StartView(opened);
const prepared = connect({
  loading: byId("host-loading"),
  bar: byId("host-bar"),
  notice: byId("host-notice"),
  start: byId("host-start"),
  preload: () => void loadEditor(),
  opened,
}).then(async () => (await loadEditor()).prepare());

async function opened() {
  await prepared;
  await (await loadEditor()).openProject();
}

/** @param {DragEvent} event */
function acceptsDrop(event) {
  return event.dataTransfer?.types.includes("Files") && (app.writable || !app.project);
}

addEventListener("dragover", (event) => acceptsDrop(event) && event.preventDefault());
addEventListener("drop", async (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length || !acceptsDrop(event)) return;
  event.preventDefault();
  const others = app.project ? await (await loadEditor()).takeDrop(files) : first.takeDrop(files);
  if (others.length) toast(`Taking ${files[0].name}. Drop the others one at a time.`);
});

/** @param {boolean} hasProject */
function showFirstView(hasProject) {
  if (first.starting) return; // a click that was made meanwhile opens its own project
  return hasProject ? opened() : first.show();
}

prepared.then(showFirstView).catch(report);
