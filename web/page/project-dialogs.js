// What both the list of projects and the open one say and ask.

import { button, byId, element, showDialog } from "./dom.js";

/** Safari, and every browser on an iPhone. Chromium names WebKit too. */
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** Whether the browser has promised not to delete the site's data of its own accord. */
export async function isPromised() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/**
 * Say in one line how safe a project is.
 * @param {FileSystemDirectoryHandle | undefined} folder
 * @param {boolean} promised
 */
export function whereKept(folder, promised) {
  if (folder) return `Each change is saved in the folder “${folder.name}” on your computer.`;
  if (promised) return "This browser has promised to keep your projects, unless you clear its data.";
  if (IS_WEBKIT) return "This browser may delete your projects after seven days without a visit.";
  return "This browser may delete your projects when space runs low, or when its data is cleared.";
}

/**
 * Say something until it is dismissed, beside what the editor is saying.
 * @param {string} text
 */
export function note(text) {
  const made = element("p", {}, text);
  made.append(button("OK", () => made.remove()));
  byId("toasts").append(made);
}

/**
 * @param {{title: string}} entry
 * @param {(title: string) => unknown} rename
 */
export function askTitle({ title }, rename) {
  const input = element("input", { type: "text", value: title, required: true, pattern: ".*\\S.*" });
  const onsubmit = () => rename(input.value.trim().replace(/\s+/g, " "));
  const caption = element("span", { class: "field-head caption" }, "Title, which is also printed on the cards");
  const label = element("label", { class: "field" }, caption, input);
  const submit = element("button", { class: "primary" }, "Rename");
  const dialog = showDialog(`Rename ${title}`, element("form", { method: "dialog", onsubmit }, label, submit));
  dialog.classList.add("project");
  input.focus();
  input.select();
}
