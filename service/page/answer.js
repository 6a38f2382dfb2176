// Showing a job's state and its result.

import { isUnderWay } from "./api.js";
import { byId, element, linkTo, setBusy, setText, showStatus } from "./dom.js";
import { bytes, heading, indented, number, seconds } from "./format.js";

const JSON_BYTES_SHOWN = 20_000;

export function clearAnswer(isAwaited) {
  for (const id of ["job-kind", "status", "announcement", "job-error", "facts", "warnings"]) {
    byId(id).replaceChildren();
  }
  for (const id of ["cancel", "progress", "json"]) byId(id).hidden = true;
  byId("no-job").hidden = isAwaited;
  setBusy(byId("cancel"), false);
  linkTo(byId("json-link"), null);
}

export const showJobError = (message) => setText(byId("job-error"), message);

export function showJob(job) {
  const { status, progress, result } = job;
  const phase = status === "running" ? (progress?.phase ?? status) : status;
  setText(byId("job-kind"), job.kind);
  showStatus(byId("status"), status, phase === "compiling" ? "compiling (first use only)" : phase);
  showJobError(job.error ?? "");
  showControls(job, phase);
  const facts = result ? resultFacts(result) : progressFacts(progress);
  byId("facts").replaceChildren(...facts.map(tile));
  byId("warnings").replaceChildren(...(result?.warnings ?? []).map((it) => element("li", {}, it)));
  // Only the turning points are spoken: progress changes four times a second.
  const spoken = result ? facts.map((fact) => ` ${fact.join(": ")}.`) : [];
  setText(byId("announcement"), `Job ${status}.${spoken.join("")}`);
}

export async function showJson(blob, signal) {
  const text = await blob.slice(0, JSON_BYTES_SHOWN).text();
  signal.throwIfAborted();
  const rest = blob.size > JSON_BYTES_SHOWN ? "\n… Save the JSON to see the rest." : "";
  setText(byId("json-text"), indented(text) + rest);
  setText(byId("json-link"), `Save JSON (${bytes(blob.size)})`);
  linkTo(byId("json-link"), blob);
  byId("json").hidden = false;
}

function showControls(job, phase) {
  const [cancel, bar] = [byId("cancel"), byId("progress")];
  if (!isUnderWay(job) && document.activeElement === cancel) byId("answer-title").focus();
  cancel.hidden = bar.hidden = !isUnderWay(job);
  if (phase === "solving" || phase === "preparing") bar.value = job.progress.fraction;
  else bar.removeAttribute("value");
}

function progressFacts(progress) {
  if (!progress) return [];
  return [
    ["Best so far", number(progress.objective)],
    ["Steps", number(progress.steps)],
  ];
}

function resultFacts({ solution, objective, bound, optimal, algorithm, ...result }) {
  const own = Object.entries(solution).map(([name, value]) => [heading(name), readable(value)]);
  const proof = optimal ? ["Optimal", "proved"] : bound !== null && ["Bound", number(bound)];
  const objectives = objective === null ? [] : [["Objective", number(objective)], proof];
  return [
    ...objectives,
    ...own,
    ["Algorithm", algorithm],
    ["Took", seconds(result.seconds)],
    result.stop_reason !== "finished" && ["Stop reason", `${result.stop_reason}`.replace("_", " ")],
  ].filter(Boolean);
}

function readable(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? number(value) : value;
}

function tile([name, value]) {
  return element("div", {}, element("dt", {}, name), element("dd", {}, value));
}
