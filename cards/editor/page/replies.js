// What each operation of `cards/editor/session.py` replies. The type check refuses to ask for one that is not here.

/**
 * @import { Edition } from "./api.js"
 * @import { Changes, ListedCard, Overview, Problem } from "./app.js"
 * @import { Data, Path, Schemas } from "./data.js"
 * @import { HandFault, Figure, OfferedRule } from "./hand-pane.js"
 * @import { Details, Listing } from "./import-state.js"
 * @import { Odds } from "./odds-pane.js"
 * @import { Choices } from "./pick-controls.js"
 * @import { Length } from "./setting-out.js"
 * @import { ListedSheet } from "./sheets-view.js"
 * @import { Offers, Tree } from "./start-view.js"
 * @import { RowOdds } from "./table-grid.js"
 *
 * @typedef {keyof Replies} Operation
 * @typedef {{label: string, data: Data} | {label: string, op: Operation, fields: Record<string, unknown>}} Remedy
 * @typedef {{severity: string, message: string, path: Path, inValue: boolean, fixes: Remedy[]}} Fault
 * @typedef {{version: string, data?: Data, notice?: string}} Saved it has data if that is not as it was sent
 * @typedef {{cards: ListedCard[], shape: number}} Cards
 *
 * @typedef {object} Opened a form's content, or a whole file's text
 * @property {string} id
 * @property {string} version
 * @property {string | null} source its YAML, unless it shares its lines with other things
 * @property {string} [name]
 * @property {Data} [data]
 * @property {string} [key]
 * @property {string} [file]
 * @property {boolean} [inherited]
 * @property {boolean} [written] whether the pack's own files have it
 * @property {string} [merged] its YAML with all that it inherits
 *
 * @typedef {object} Preview all but the first three are of a rule
 * @property {Fault[]} faults
 * @property {boolean} houseRuled
 * @property {boolean} checked
 * @property {RowOdds[]} [odds]
 * @property {string[]} [citable]
 * @property {boolean} [hasProse]
 * @property {{key: string, name: string, pngs?: string[]}[]} [cards] none while it has a fault
 * @property {Edition} [edition]
 * @property {boolean} [secret]
 * @property {boolean} [dealt]
 * @property {Length | null} [length]
 * @property {boolean} [rollable]
 *
 * @typedef {object} Download
 * @property {string} name
 * @property {string} type
 * @property {string} data in base64
 * @property {Edition} edition
 * @property {string} [version]
 * @property {string} [deckVersion]
 * @property {string[]} [steps] for printing it
 *
 * @typedef {{
 *   status: {writable: boolean, trusted: boolean, edition: string, project: string, version: string},
 *   schema: Schemas,
 *   font: {data: string},
 *   offers: Offers,
 *   game: {nodes: Tree[]},
 *   start: {folder: string},
 *   overview: Overview,
 *   check: {done: false} | {done: true, errors: number, problems: Problem[]},
 *   undo: {label: string, id: string},
 *   open: Opened,
 *   "open file": Opened,
 *   preview: Preview,
 *   "field at": {path: Path | null},
 *   moved: {lines: string[]},
 *   odds: {key: string, inputs?: undefined} | Odds,
 *   roll: {steps: {what: string, result: string, text: string}[]},
 *   icons: {icons: [string, string][]},
 *   starter: {data: Data},
 *   paste: {table: Data},
 *   save: Saved,
 *   "save source": {version: string, source: string | null},
 *   "save file": Opened,
 *   rename: Saved & {id: string},
 *   "set out": {id?: string},
 *   "keep full text": {heading: string},
 *   "new rule": {id: string},
 *   "new sheet": {id: string},
 *   duplicate: {id: string},
 *   delete: {hands?: string[]},
 *   "put back": {id: string},
 *   move: {},
 *   "add picture": {name: string | null},
 *   "set rolls": {},
 *   "set font": {},
 *   "set base theme": {},
 *   "open hand": Opened,
 *   "hand choices": {rules: OfferedRule[], figures: Figure[], faults: HandFault[], choices: Choices},
 *   "hand cards": Cards,
 *   "new hand": {id: string},
 *   "save hand": Saved,
 *   "rename hand": Saved & {id: string},
 *   "tidy hand": Saved,
 *   cards: Cards,
 *   pick: {order: string[], passing: string[], choices: Choices},
 *   sheets: {sheets: ListedSheet[], isWhole: boolean},
 *   pages: {pages: {key: string, width: number, height: number, words: string}[], warnings: string[]},
 *   picture: {pngs: string[]},
 *   download: Download,
 *   changes: Changes & {done: boolean},
 *   "mark printed": {waiting: string[]},
 *   inspect: Listing,
 *   "import rule": Details,
 *   import: {id: string, count: number},
 * }} Replies
 */

export {};
