// Requests to the public API. Paths are relative, so that a proxy may serve us under a prefix.

import { currentKey, replaceKey } from "./key.js";

export class ApiError extends Error {
  /** `status` is 0 if there was no answer. `faults` are the problem document's `errors`. */
  constructor(status, message, faults = []) {
    super(message);
    Object.assign(this, { status, faults });
  }

  get mayPass() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

export const jobPath = (id, rest = "") => `v1/jobs/${encodeURIComponent(id)}${rest}`;
export const isUnderWay = (job) => job.status === "queued" || job.status === "running";
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** The answer's body as a blob: it may be too large to parse on this thread. */
export async function request(path, options = {}) {
  for (;;) {
    const key = currentKey();
    const { response, body } = await exchange(path, key, options);
    if (response.ok) return body;
    if (response.status !== 401) throw await refusal(response, body);
    await replaceKey(key);
  }
}

export async function requestJson(path, options) {
  return JSON.parse(await (await request(path, options)).text());
}

async function exchange(path, key, options) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  try {
    const response = await fetch(path, { ...options, headers, cache: "no-store" });
    return { response, body: await response.blob() };
  } catch {
    options.signal?.throwIfAborted();
    throw new ApiError(0, "The server cannot be reached.");
  }
}

async function refusal({ status, headers }, body) {
  if (headers.get("Content-Type") !== "application/problem+json") {
    return new ApiError(status, `The server answered with status ${status}.`);
  }
  const { detail, errors } = JSON.parse(await body.text());
  return new ApiError(status, detail, errors);
}
