// The page's start. The job on show is named in the address, so that it can be linked to.

import { requestJson, sleep } from "./api.js";
import { byId, setText } from "./dom.js";
import { follow } from "./follow.js";
import { startForm } from "./problem.js";
import { refreshRecent } from "./recent.js";

const REFRESH_MILLISECONDS = 2000;

async function loadKinds() {
  for (;;) {
    try {
      return (await requestJson("v1/kinds")).kinds;
    } catch (error) {
      setText(byId("trouble"), error.message);
      await sleep(REFRESH_MILLISECONDS);
    }
  }
}

function followNamedJob() {
  follow(new URLSearchParams(location.hash.slice(1)).get("job"), refreshRecent);
}

const kinds = await loadKinds();
startForm(kinds, (job) => (location.hash = new URLSearchParams({ job: job.id })));
byId("workspace").hidden = false;
followNamedJob();
refreshRecent();

addEventListener("hashchange", () => {
  followNamedJob();
  // On a narrow screen, or from the table, the answer is out of sight.
  const { top } = byId("answer").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("answer").scrollIntoView();
  if (byId("recent").contains(document.activeElement)) byId("answer-title").focus();
});
setInterval(() => document.hidden || refreshRecent(), REFRESH_MILLISECONDS);
