// The form: choosing a kind, submitting, and the matching curl line.

import { ApiError, requestJson } from "./api.js";
import { curlLine } from "./curl.js";
import { byId, isBusy, setBusy, setText } from "./dom.js";
import { currentBody, keepDraft, revealLine, setKind } from "./input.js";
import { currentKey } from "./key.js";
import { chosenOptions, revealOption, showOptions } from "./options.js";

const CURL_WAIT_SECONDS = 60;
const MEGABYTE = 2 ** 20;

const form = byId("problem");
let kind = null;

export function startForm(kinds, onSubmitted) {
  const choose = () => chooseKind(kinds[byId("kind").selectedIndex]);
  byId("kind").replaceChildren(...kinds.map(({ name }) => new Option(name)));
  byId("kind").addEventListener("change", choose);
  choose();
  form.addEventListener("input", showCurl);
  document.addEventListener("keychosen", showCurl);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isBusy(byId("run"))) submit(onSubmitted);
  });
  byId("copy").addEventListener("click", copyCurl);
}

function chooseKind(chosen) {
  kind = chosen;
  setText(byId("summary"), kind.summary);
  clearError();
  keepDraft();
  showOptions(kind);
  setKind(kind);
  showCurl();
}

function solveUrl(more = {}) {
  const url = new URL(`v1/solve/${kind.name}`, document.baseURI);
  url.search = new URLSearchParams({ ...chosenOptions(), ...more });
  return url.href;
}

async function submit(onSubmitted) {
  const body = currentBody();
  clearError();
  setSending(true);
  try {
    if (body instanceof File) await checkFile(body);
    onSubmitted(await requestJson(solveUrl(), { method: "POST", body }));
  } catch (error) {
    showError(error);
  } finally {
    setSending(false);
  }
}

/** The browser would report either fault as a server that cannot be reached. */
async function checkFile(file) {
  const limit = kind.limits.max_body_mb;
  if (file.size > limit * MEGABYTE) {
    throw new ApiError(413, `The file is past this server's limit of ${limit} MB.`);
  }
  await file.slice(0, 1).arrayBuffer().catch(() => {
    throw new ApiError(400, "The file has changed or cannot be read. Open it again.");
  });
}

function setSending(sending) {
  setBusy(byId("run"), sending);
  setText(byId("run"), sending ? "Sending…" : "Solve");
}

function showError(error) {
  setText(byId("problem-error"), error.message);
  const [fault] = error.faults ?? [];
  if (!fault) return;
  // What is wrong in a JSON body is mended there, even if it could also be an option.
  const options = chosenOptions();
  const isOption = Object.hasOwn(options, fault.field) || options.format || currentBody().name;
  const control = (isOption && revealOption(fault.field)) || revealLine(fault.line);
  control.setAttribute("aria-invalid", true);
  control.focus();
}

function clearError() {
  setText(byId("problem-error"), "");
  for (const one of form.querySelectorAll("[aria-invalid]")) one.removeAttribute("aria-invalid");
}

function showCurl() {
  const url = solveUrl({ wait: CURL_WAIT_SECONDS });
  setText(byId("curl"), curlLine(url, currentBody(), Boolean(currentKey())));
  setText(byId("copied"), "");
}

async function copyCurl() {
  try {
    await navigator.clipboard.writeText(byId("curl").textContent);
    setText(byId("copied"), "Copied.");
  } catch {
    // Over plain HTTP, only localhost has the clipboard.
    getSelection().selectAllChildren(byId("curl"));
    setText(byId("copied"), "Selected: press Ctrl-C.");
  }
}
