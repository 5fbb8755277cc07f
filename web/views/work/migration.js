// Turns the work that earlier releases kept in localStorage into documents.

import { textOf } from "../../base/preferences.js";
import { sameJson } from "../../base/sameJson.js";
import { find, flush, importDocument, VERSION } from "../../documents/store.js";
import { BOOK_KEYS, GAME, isOpeningMaze, patched, without } from "../../state/keys.js";
import { removePreference } from "../../state/storage.js";
import { draftKind, firstDraftId, taskKind } from "../lab/documents.js";
import { BLANK, onlyFields } from "../lab/form.js";
import mazeKinds from "../maze/documents.js";
import { gameKind, RESULTS, resultsKind } from "../play/documents.js";
import { validResults } from "../play/scoring.js";

/** @import {Kind, KindOfDocument} from "../../documents/types.js" */
/** @typedef {{kind: Kind, id: string, content: unknown, changed?: number}} Found */
/** @typedef {(name: string) => any} Read gives nothing for a key that is absent or is not JSON */

const LATEST_DATE = 8.64e15; // that JavaScript has

/** @template Content @param {KindOfDocument<Content>} of @param {string} id @param {Content} content @returns {Found} */
function checked(of, id, content) {
  if (!of.isContent(content)) throw new TypeError(`Damaged: ${id}`);
  return { kind: of.kind, id, content };
}

/** @param {string} exercise @param {Read} read */
function draft(exercise, read) {
  const texts = [`draft:${exercise}`, `replaced:${exercise}`].map(read);
  const [source, replaced = ""] = texts.filter((text) => typeof text === "string");
  const content = { exercise, source, replaced, title: String(read(exercise)?.title ?? "") };
  return [checked(draftKind, firstDraftId(exercise), content)];
}

/** @param {string} match @param {any} save @returns {Found[]} */
function game(match, { inputs, now, at }) {
  if (inputs.length === 0) return [];
  const changed = Math.abs(at) <= LATEST_DATE ? Number(at) : undefined;
  return [{ ...checked(gameKind, `game-${match}`, { match, inputs, now }), changed }];
}

/** @param {Read} read */
function results(read) {
  const { levels, days } = read("progress") ?? {};
  const { day, ms, link } = read("dayGhost") ?? {};
  const isOfBest = days?.[day]?.ms === ms && /^#\S*$/.test(link);
  const ghost = isOfBest ? { [day]: { ...days[day], link } } : {};
  const content = validResults({ levels, days: { ...days, ...ghost }, bests: read("best") });
  const isEmpty = Object.values(content).every((table) => sameJson(table, {}));
  return isEmpty ? [] : [checked(resultsKind, RESULTS, content)];
}

/** Those releases had one set of keys for a maze, its game and its book. @param {import("../../state/keys.js").Keys} stored @returns {Found[]} */
function ownMaze(stored) {
  const ofBook = patched(stored, without(GAME));
  const keys = patched(ofBook, without(BOOK_KEYS));
  const maze = checked(mazeKinds[0], "own-maze", { keys });
  /** @type {Found} */
  const book = { kind: "book", id: "own-book", content: { keys: ofBook } };
  return [...(sameJson(keys, ofBook) ? [] : [book]), ...(isOpeningMaze(keys) ? [] : [maze])];
}

/** It throws if the value is damaged. @param {string} name of a key @param {Read} read @returns {Found[]} */
function documentsIn(name, read) {
  const [value, after] = [read(name), name.slice(name.indexOf(":") + 1)];
  if (value === undefined) throw new TypeError(`Damaged: ${name}`);
  if (/^(draft|replaced):/.test(name)) return draft(after, read);
  if (name.startsWith("game")) return game(name === "game" ? value.id : after, value);
  if (name === "ownMaze") return ownMaze(value);
  if (!name.startsWith("task")) return results(read);
  const fields = onlyFields({ ...value, starter: value.starter ?? "" });
  if (name !== "taskForm") return [checked(taskKind, name, { fields, packed: value.packed })];
  return sameJson({ ...BLANK, ...fields }, BLANK) ? [] : [checked(taskKind, "written", { fields })];
}

/** Two tabs that migrate at once choose the same id, and so make one document. @param {Found} found */
function freeId({ kind, id, content }) {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? id : `${id}-${count}`;
    const there = find(candidate);
    if (!there || kind === "results" || sameJson(there.content, content)) return candidate;
  }
}

/**
 * A key goes only once its work is stored. One that is damaged stays, and so does one that a tab of
 * an earlier release has written meanwhile.
 * @param {string[]} names of the keys that hold work
 */
export async function migrate(names) {
  const texts = new Map(names.map((name) => [name, textOf(name)]));
  /** @type {Read} */
  const read = (name) => unlessDamaged(() => JSON.parse(texts.get(name) ?? ""));
  const taken = [];
  for (const name of names) {
    const found = unlessDamaged(() => documentsIn(name, read));
    if (found) taken.push(name);
    for (const each of found ?? []) {
      const { changed = Date.now() } = each;
      const document = { ...each, id: freeId(each), version: VERSION, name: "", revision: "" };
      await importDocument({ document: { ...document, changed }, files: {} });
    }
  }
  if (!(await flush())) return;
  for (const name of taken) if (textOf(name) === texts.get(name)) removePreference(name);
}

/** @template T @param {() => T} reading */
function unlessDamaged(reading) {
  try {
    return reading();
  } catch {
    return undefined;
  }
}
