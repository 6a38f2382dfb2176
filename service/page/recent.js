// The table of recent jobs.

import { requestJson } from "./api.js";
import { byId, element, setText, showStatus } from "./dom.js";
import { moment, number, seconds } from "./format.js";

const JOBS_SHOWN = 15;

const body = byId("recent").tBodies[0];
let isRefreshing = false;
let isStale = false;

/** One request at a time, so that an old answer cannot overwrite a newer one. */
export async function refreshRecent() {
  isStale = true;
  if (isRefreshing) return;
  isRefreshing = true;
  while (isStale) {
    isStale = false;
    try {
      showJobs((await requestJson(`v1/jobs?limit=${JOBS_SHOWN}`)).jobs);
      setText(byId("trouble"), "");
    } catch (error) {
      setText(byId("trouble"), error.message);
    }
  }
  isRefreshing = false;
}

/** Rows are changed in place, so that a link keeps the keyboard's focus. */
function showJobs(jobs) {
  const ids = new Set(jobs.map((job) => job.id));
  for (const row of [...body.rows]) if (!ids.has(row.dataset.id)) row.remove();
  jobs.forEach((job, at) => {
    const row = [...body.rows].find((one) => one.dataset.id === job.id) ?? newRow(job);
    if (body.rows[at] !== row) body.insertBefore(row, body.rows[at] ?? null);
    fill(row, job);
  });
  byId("recent").hidden = !jobs.length;
  byId("no-jobs").hidden = Boolean(jobs.length);
}

function newRow(job) {
  const href = `#${new URLSearchParams({ job: job.id })}`;
  const ariaLabel = `${job.kind}, submitted ${moment(job.created_at)}`;
  const row = element(
    "tr",
    {},
    element("td", {}, element("a", { href, ariaLabel }, job.kind)),
    element("td", {}, element("span", { className: "badge" })),
    element("td", { className: "number" }),
    element("td", { className: "number optional" }),
    element("td", { className: "number optional" }, moment(job.created_at)),
  );
  row.dataset.id = job.id;
  return row;
}

function fill(row, { status, progress, result }) {
  const [kind, state, objective, took] = row.cells;
  kind.firstChild.ariaCurrent = String(kind.firstChild.hash === location.hash);
  showStatus(state.firstChild, status);
  setText(objective, number((result ?? progress)?.objective));
  setText(took, result ? seconds(result.seconds) : "–");
}
