// The request's body: the editor's text, or a file, which is sent as it is and never read whole.

import { byId, setText } from "./dom.js";
import { bytes, indented } from "./format.js";
import { currentFormat, setFormat } from "./options.js";

const PREVIEW_BYTES = 2000;
// A text area lays out all that it holds, and takes seconds over a megabyte.
const LONGEST_EDITABLE = 200_000;

const editor = byId("body");
const drafts = new Map();
let kind = null;
let file = null;

export const currentBody = () => file ?? editor.value;

/** So that a look at another kind loses nothing that was typed. */
export function keepDraft() {
  if (kind && !file) drafts.set(kind, { text: editor.value, format: currentFormat() });
}

/** A file stays, since it may have been dropped before its kind was chosen. */
export function setKind(chosen) {
  kind = chosen;
  if (file) showFile(file);
  else showText(drafts.get(kind) ?? example());
}

/** Put the cursor on a line that the server refused. */
export function revealLine(line) {
  if (!file && line) {
    const lines = editor.value.split("\n", line);
    const end = lines.join("\n").length;
    editor.setSelectionRange(end - lines.at(-1).length, end);
  }
  return editor;
}

const example = () => ({ text: indented(JSON.stringify(kind.example)), format: "json" });

function showText({ text, format }) {
  const formats = [...new Set(Object.values(kind.extensions))];
  file = null;
  Object.assign(editor, { value: text, readOnly: false });
  setFormat(format);
  setText(byId("body-note"), `Edit it, or drop a file here: ${formats.join(", ")}.`);
  announceChange();
}

async function showFile(chosen) {
  file = chosen;
  const name = file.name.toLowerCase();
  const extension = name.replace(/\.gz$/, "").split(".").at(-1);
  const isKnown = Object.hasOwn(kind.extensions, extension);
  const advice = isKnown ? "" : " Its name does not tell its format, so check that below.";
  if (isKnown) setFormat(kind.extensions[extension]);
  setText(byId("body-note"), `${file.name} (${bytes(file.size)}) is sent as it is.${advice}`);
  Object.assign(editor, { value: "", readOnly: true });
  announceChange();
  const preview = name.endsWith(".gz") ? "(gzipped)" : await beginningOf(chosen);
  if (file === chosen) editor.value = preview;
}

async function beginningOf(blob) {
  const text = await blob.slice(0, PREVIEW_BYTES).text().catch(() => "(This cannot be read.)");
  return blob.size > PREVIEW_BYTES ? `${text}…` : text;
}

const announceChange = () => editor.dispatchEvent(new Event("input", { bubbles: true }));
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

byId("reset").addEventListener("click", () => showText(example()));
byId("choose").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", ({ target }) => {
  if (target.files.length) showFile(target.files[0]);
  target.value = ""; // so that the same file, once edited, can be chosen again
});

editor.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  if (text.length <= LONGEST_EDITABLE) return;
  event.preventDefault();
  showFile(new File([text], `pasted.${currentFormat()}`));
});

// Anywhere on the page: a drop that missed would otherwise leave the page for the file.
document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (kind && event.dataTransfer.files.length) showFile(event.dataTransfer.files[0]);
});
