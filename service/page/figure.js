// One of a job's pictures, kept up with the job.

import { isUnderWay, jobPath, request, sleep } from "./api.js";
import { byId, linkTo } from "./dom.js";

const LEAST_PAUSE_MILLISECONDS = 1000;
const LONGEST_PAUSE_MILLISECONDS = 8000;
// Drawing takes processor time that the search could use, so it gets a small share.
const PAUSE_FOR_EACH_MILLISECOND_DRAWN = 10;

export class Figure {
  #figure;
  #measure;
  #path;
  #signal;
  // Each is the measure while the job runs, then its final status; null before either.
  #wanted = null;
  #drawn = null;
  #isDrawing = false;
  #ended = Promise.withResolvers();

  /** It is drawn again when `measure`, a field of the job's progress, has changed. */
  constructor(name, measure, id, signal) {
    this.#measure = measure;
    this.#figure = byId(name);
    this.#path = jobPath(id, `/${name}.svg`);
    this.#signal = signal;
    this.#show(null);
  }

  follow(job) {
    const state = isUnderWay(job) ? job.progress?.[this.#measure] : job.result && job.status;
    if (!isUnderWay(job)) this.#ended.resolve();
    this.#wanted = state ?? null;
    if (!this.#isDrawing) this.#catchUp();
  }

  async #catchUp() {
    this.#isDrawing = true;
    while (this.#drawn !== this.#wanted && !this.#signal.aborted) {
      const [state, began] = [this.#wanted, performance.now()];
      const isFinal = typeof state === "string";
      try {
        const svg = await request(this.#path, { signal: this.#signal });
        this.#signal.throwIfAborted();
        this.#show(svg);
        this.#drawn = state;
      } catch (error) {
        if (isFinal && !error.mayPass) this.#giveUp(state);
      }
      const pause = (performance.now() - began) * PAUSE_FOR_EACH_MILLISECOND_DRAWN;
      const rest = sleep(Math.min(LEAST_PAUSE_MILLISECONDS + pause, LONGEST_PAUSE_MILLISECONDS));
      await (isFinal ? rest : Promise.race([rest, this.#ended.promise]));
    }
    this.#isDrawing = false;
  }

  /** A picture from earlier in the search would pass for the answer. */
  #giveUp(state) {
    this.#drawn = state;
    if (!this.#signal.aborted) this.#show(null);
  }

  /** As an image, in which no script can run. */
  #show(svg) {
    const link = this.#figure.querySelector("a");
    linkTo(link, svg);
    if (svg) this.#figure.querySelector("img").src = link.href;
    this.#figure.hidden = !svg;
  }
}
