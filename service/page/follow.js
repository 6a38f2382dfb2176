// Following one job to its end. It polls, since an EventSource can send no key.

import { ApiError, isUnderWay, jobPath, request, sleep } from "./api.js";
import { clearAnswer, showJob, showJobError, showJson } from "./answer.js";
import { byId, isBusy, setBusy } from "./dom.js";
import { Figure } from "./figure.js";

const POLL_SECONDS = 0.25;
const RETRY_MILLISECONDS = 1000;

const outliner = new Worker(new URL("outline.js", import.meta.url));
let current = null;

/** With no id, follow none. */
export async function follow(id, onStatus) {
  current?.controller.abort();
  current = { id, controller: new AbortController() };
  const { signal } = current.controller;
  const figures = [
    new Figure("picture", "objective", id, signal),
    new Figure("history", "steps", id, signal),
  ];
  clearAnswer(Boolean(id));
  if (!id) return;
  let status = null;
  try {
    for await (const { job, blob } of states(id, signal)) {
      showJob(job);
      for (const figure of figures) figure.follow(job);
      if (job.status !== status) onStatus();
      status = job.status;
      if (!isUnderWay(job)) await showJson(blob, signal);
    }
  } catch (error) {
    if (signal.aborted) return;
    clearAnswer(true);
    showJobError(error.message);
  }
}

async function* states(id, signal) {
  for (let wait = 0; ; wait = POLL_SECONDS) {
    const due = sleep(wait * 1000); // a busy server does not wait
    const blob = await patiently(jobPath(id, `?wait=${wait}`), signal);
    const job = await outline(blob);
    signal.throwIfAborted();
    yield { job, blob };
    if (!isUnderWay(job)) return;
    await due;
  }
}

/** The job outlives a restart of the server, so we do too. */
async function patiently(path, signal) {
  for (;;) {
    try {
      return await request(path, { signal });
    } catch (error) {
      if (!error.mayPass) throw error;
      showJobError(`${error.message} Trying again…`);
      await sleep(RETRY_MILLISECONDS);
    }
  }
}

async function outline(blob) {
  const { port1, port2 } = new MessageChannel();
  outliner.postMessage(blob, [port2]);
  const { data: job } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  if (!job?.status) throw new ApiError(500, "The browser cannot read this job. Try it with curl.");
  return job;
}

byId("cancel").addEventListener("click", async ({ target }) => {
  if (isBusy(target)) return;
  setBusy(target, true);
  await request(jobPath(current.id, "/cancel"), { method: "POST" }).catch((error) => {
    setBusy(target, false);
    showJobError(error.message);
  });
});
