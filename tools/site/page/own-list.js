// The dialog in which users choose their own word list. Python reads the file, in the worker; it is sent nowhere.
//
// A list has the file's `content`, the `settings` of OwnList in device_dictionaries.py, and what Python made of it:
// its `dictionary` entry for the options, the number of its `words`, and the `notes` on how it was read.

import { LANGUAGES, OPTIONS } from "./built.js";
import { DialogTask } from "./dialogs.js";
import { byId, onClick, onSubmit } from "./dom.js";
import { withLoadingBar } from "./loading-bar.js";
import { forgetList, keepList, keptList } from "./own-list-storage.js";
import { dictionary, state, update, watch } from "./state.js";
import { asSentence, counted } from "./wording.js";

const MAX_MEBIBYTES = 16;
const NOT_KEPT = "The browser refused to store it, so it lasts only until you leave this page.";

const dialog = byId("own-list-dialog");
const form = dialog.querySelector("form");
const fields = form.elements;
const reading = new DialogTask(dialog);

let current = null;

/** Return the user's list, or null. */
export const ownList = () => current;

/** Offer the list that was kept from an earlier visit. `read(list, signal)` returns Python's reply about a new one. */
export async function startOwnList(read) {
  onClick({ "open-own-list": openDialog, "forget-own-list": forget });
  form.addEventListener("input", () => reading.reset());
  onSubmit(form, () => {
    reading.reset();
    reading.run((signal) => withLoadingBar("Reading your list", 0, () => listFromForm(read, signal)), use);
  });
  offer(await keptList());
  watch(() => [dictionary()], () => (byId("play-link-lacks-list").hidden = dictionary() !== current?.dictionary));
}

function listLanguages() {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const options = LANGUAGES.map((code) => new Option(names.of(code), code));
  fields.language.append(...options.sort((a, b) => a.text.localeCompare(b.text)));
}

function openDialog() {
  if (fields.language.length === 1) listLanguages(); // not at the start, where the grid would wait for it
  fields.file.value = "";
  fields.file.required = !current; // with no new file, the kept one is read with the new settings
  fields.language.value = current?.settings.language ?? "";
  for (const name of ["keep_accents", "keep_capitalised"]) fields[name].checked = Boolean(current?.settings[name]);
  byId("own-list-summary").textContent = current ? summaryOf(current) : "";
  byId("forget-own-list").hidden = !current;
  reading.reset();
  dialog.showModal();
}

function summaryOf({ words, notes }) {
  return [`Your list has ${counted(words, "word")}.`, ...notes.map(asSentence)].join(" ");
}

/** Return the list that the form describes. Throw an Error whose message is fit to show. */
async function listFromForm(read, signal) {
  const [file] = fields.file.files;
  if (file?.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`That file is over the limit of ${MAX_MEBIBYTES} MiB. Use a shorter list, or the command line.`);
  }
  const settings = {
    folder: `/own-lists/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`,
    name: file?.name ?? current.settings.name,
    language: fields.language.value || null,
    keep_accents: fields.keep_accents.checked,
    keep_capitalised: fields.keep_capitalised.checked,
  };
  // A copy, because a File becomes unreadable when it changes on the disk.
  const content = file ? new Blob([await file.arrayBuffer()]) : current.content;
  const { answer } = await read({ settings, content }, signal);
  if (answer.error) throw new Error(asSentence(answer.error));
  return { settings, content, ...answer };
}

async function use(list) {
  const warnings = await keepList(list).then(() => [], () => [NOT_KEPT]);
  dialog.close();
  offer(list);
  update({ dictionary: list.dictionary.name, notes: [summaryOf(list), ...warnings], problem: "" });
}

async function forget() {
  await forgetList().catch(() => {}); // a browser that refuses this has not stored it either
  dialog.close();
  offer(null);
  update({ notes: ["Your word list has been removed from this browser."] });
}

/** Put a list among the dictionaries, or none. Its name is always the same, so everything is asked again. */
function offer(list) {
  current = list;
  const dictionaries = [...OPTIONS.dictionaries, ...(list ? [list.dictionary] : [])];
  update({ options: { ...OPTIONS, dictionaries }, retryCount: state.retryCount + 1 });
}
