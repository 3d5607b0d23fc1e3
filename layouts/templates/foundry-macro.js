// A script macro for Foundry VTT. Run it as the game master.
// It replaces the tables and journal entries that an earlier run made, and keeps a copy of each that you edited.
/* global FilePicker */

const { foundry, game, ui } = /** @type {any} */ (globalThis);
const NO_ACCESS = 0;
const OBSERVER = 2; // may read an entry, but for its secret sections

// These change when a document is moved, shared or drawn from, which is no edit.
const NOT_CONTENT = new Set(["_stats", "checksum", "drawn", "folder", "ownership", "sort"]);

/** Returns a number that changes whenever a document is edited. */
function checksum(/** @type {any} */ document) {
  const text = JSON.stringify(document.toObject(), (key, value) => (NOT_CONTENT.has(key) ? undefined : value));
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 0);
}

/** Returns the data of a copy that only the game master can open. It may hold what has become secret since. */
function privateCopy(/** @type {any} */ document) {
  return { ...document.toObject(), name: `${document.name} (edited)`, ownership: { default: NO_ACCESS } };
}

/** Asks for the pictures, and whether to share the rules. Returns null if the dialog is closed. */
function ask() {
  const input = (/** @type {string} */ name) => /** @type {any} */ (document.querySelector(`[name=rulecards-${name}]`));
  return foundry.applications.api.DialogV2.prompt({
    window: { title: "Import from rulecards" },
    content: `<p>Select all the files in the export's folder "pictures".</p>
      <input type="file" name="rulecards-pictures">
      <label><input type="checkbox" name="rulecards-share"> Let players read the rules that are not secret</label>`,
    render: () => (input("pictures").multiple = true), // Foundry may strip the attribute from the content
    ok: { label: "Import", callback: () => ({ files: [...input("pictures").files], share: input("share").checked }) },
    rejectClose: false,
  });
}

/** Uploads those of the chosen files that the server lacks. Returns how many pictures are still missing. */
async function upload(/** @type {{folder: string, files: string[]}} */ pictures, /** @type {File[]} */ chosen) {
  // @ts-expect-error -- version 12 has it as a global class
  const picker = foundry.applications.apps?.FilePicker?.implementation ?? FilePicker;
  const { dirs } = await picker.browse("data", "");
  if (!dirs.includes(pictures.folder)) await picker.createDirectory("data", pictures.folder);
  // Trusted players may browse the server's files, and some of the cards may be secret.
  await picker.configurePath("data", pictures.folder, { private: true });
  const missing = new Set(pictures.files);
  for (const path of (await picker.browse("data", pictures.folder)).files) missing.delete(path.split("/").pop());
  for (const file of chosen.filter((each) => missing.has(each.name))) {
    const response = await picker.upload("data", pictures.folder, file, {}, { notify: false });
    if (response?.path) missing.delete(file.name);
  }
  return missing.size;
}

/** Returns the id of the pack's folder for one type of document, and makes it if there is none. */
async function packFolder(/** @type {string} */ name, /** @type {string} */ type) {
  const found = game.folders.find((/** @type {any} */ each) => each.type === type && each.name === name);
  return (found ?? (await game.folders.documentClass.create({ name, type }))).id;
}

/** Puts documents in place of those with the same ids. Returns how many of those were edited, and so are kept. */
async function replace(/** @type {any} */ collection, /** @type {{_id: string}[]} */ documents) {
  const { documentClass } = collection;
  const ids = documents.map((each) => each._id);
  const earlier = ids.filter((id) => collection.has(id)).map((id) => collection.get(id));
  const edited = earlier.filter((each) => each.flags.rulecards?.checksum !== checksum(each));
  await documentClass.createDocuments(edited.map(privateCopy), { keepId: false });
  await documentClass.deleteDocuments(earlier.map((each) => each._id));

  await documentClass.createDocuments(documents, { keepId: true });
  // Foundry tidies what it is given, so the checksum is taken of what it stored.
  const checksums = ids.map((id) => ({ _id: id, flags: { rulecards: { checksum: checksum(collection.get(id)) } } }));
  await documentClass.updateDocuments(checksums);
  return edited.length;
}

async function importTables(/** @type {any} */ pack) {
  if (pack.documents.RollTable.length === 0) return 0;
  const folder = await packFolder(pack.title, "RollTable");
  const tables = pack.documents.RollTable.map((/** @type {any} */ each) => ({ ...each, folder }));
  return replace(game.collections.get("RollTable"), tables);
}

async function importJournals(/** @type {any} */ pack, /** @type {boolean} */ share) {
  for (const folder of pack.folders) {
    if (game.folders.has(folder._id)) continue;
    const parent = await packFolder(pack.title, "JournalEntry");
    await game.folders.documentClass.create({ ...folder, folder: parent }, { keepId: true });
  }
  // An entry that this export no longer has stays, but its rule may have become secret.
  const journal = game.collections.get("JournalEntry");
  const earlier = journal.filter((/** @type {any} */ each) => each.flags.rulecards?.pack === pack.name);
  const hidden = earlier.map((/** @type {any} */ each) => ({ _id: each.id, ownership: { default: NO_ACCESS } }));
  await journal.documentClass.updateDocuments(hidden);

  const entries = pack.documents.JournalEntry.map((/** @type {any} */ each) =>
    share && each.flags.rulecards.public ? { ...each, ownership: { default: OBSERVER } } : each,
  );
  return replace(journal, entries);
}

// eslint-disable-next-line no-unused-vars -- the export appends the call
async function importPack(/** @type {any} */ pack) {
  const answer = await ask();
  if (!answer) return;
  const missing = await upload(pack.pictures, answer.files);
  const copies = (await importTables(pack)) + (await importJournals(pack, answer.share));
  const kept = copies ? ' What you had changed is kept under names that end in "(edited)".' : "";
  ui.notifications.info(`The rules from rulecards are imported.${kept}`);
  if (missing) {
    ui.notifications.warn(`Pictures missing: ${missing}. Run the macro again, and select all the files in "pictures".`);
  }
}
