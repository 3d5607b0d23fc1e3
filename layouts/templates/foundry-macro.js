// A script macro for Foundry VTT. Run it as the game master.
// It replaces the tables and journal entries that an earlier run made, and keeps a copy of each that you edited.

// These change when a document is moved, shared or drawn from, which is no edit.
const NOT_CONTENT = new Set(["_stats", "checksum", "drawn", "folder", "ownership", "sort"]);

/** Returns a number that changes whenever a document is edited. */
function checksum(/** @type {any} */ document) {
  const text = JSON.stringify(document.toObject(), (key, value) => (NOT_CONTENT.has(key) ? undefined : value));
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 0);
}

/** Returns the data of a copy that only the game master can open. It may hold what has become secret since. */
function privateCopy(/** @type {any} */ document) {
  return { ...document.toObject(), name: `${document.name} (edited)`, ownership: { default: 0 } };
}

// eslint-disable-next-line no-unused-vars -- the export appends the call
async function importPack(/** @type {{title: string, documents: Record<string, {_id: string}[]>}} */ pack) {
  const { game, ui } = /** @type {any} */ (globalThis);
  let copies = 0;
  for (const [type, documents] of Object.entries(pack.documents)) {
    if (documents.length === 0) continue;
    const isOurs = (/** @type {any} */ folder) => folder.type === type && folder.name === pack.title;
    const folder = game.folders.find(isOurs) ?? (await game.folders.documentClass.create({ name: pack.title, type }));
    const collection = game.collections.get(type);
    const { documentClass } = collection;
    const ids = documents.map((each) => each._id);

    const earlier = ids.filter((id) => collection.has(id)).map((id) => collection.get(id));
    const edited = earlier.filter((each) => each.flags.rulecards?.checksum !== checksum(each));
    await documentClass.createDocuments(edited.map(privateCopy), { keepId: false });
    copies += edited.length;
    await documentClass.deleteDocuments(earlier.map((each) => each._id));

    const inFolder = documents.map((each) => ({ ...each, folder: folder.id }));
    await documentClass.createDocuments(inFolder, { keepId: true });
    // Foundry tidies what it is given, so the checksum is taken of what it stored.
    const checksums = ids.map((id) => ({ _id: id, flags: { rulecards: { checksum: checksum(collection.get(id)) } } }));
    await documentClass.updateDocuments(checksums);
  }
  const kept = copies ? ' What you had changed is kept under names that end in "(edited)".' : "";
  ui.notifications.info(`The rules from rulecards are imported.${kept}`);
}
