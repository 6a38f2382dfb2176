// A worker. A job's solution may be hundreds of megabytes, so it is parsed here and only its
// single values, such as a game's move, go back to the page.

const LONGEST_TEXT = 80;

const isShown = (value) =>
  typeof value === "boolean" ||
  (typeof value === "string" && value.length <= LONGEST_TEXT) ||
  (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER);

onmessage = async ({ data: blob, ports: [port] }) => {
  try {
    const job = JSON.parse(await blob.text());
    if (job.result) {
      const entries = Object.entries(job.result.solution ?? {});
      job.result.solution = Object.fromEntries(entries.filter(([, value]) => isShown(value)));
    }
    port.postMessage(job);
  } catch {
    port.postMessage(null);
  }
};
