// The page's side of the engine. Nothing is fetched until the first request.

import { t } from "./words.js";

/** @import {Requests} from "./types.js" */

/** The rejection of a request whose answer is no longer wanted. */
export class Cancelled extends Error {}

/** @param {"load" | "trap"} cause What went wrong in the worker. */
const breakdown = (cause) => (cause === "load" ? t("script-engine-not-loaded") : t("script-engine-failed"));

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, {request: object, resolve(reply: any): void, reject(error: Error): void}>} */
  #waiting = new Map();
  #count = 0;

  /**
   * @template {keyof Requests} Op
   * @param {Op} op
   * @param {Requests[Op][0]} fields
   * @returns {Promise<Requests[Op][1]>}
   */
  ask(op, fields) {
    return new Promise((resolve, reject) => {
      const id = ++this.#count;
      const request = { ...fields, op };
      this.#waiting.set(id, { request, resolve, reject });
      this.#start().postMessage({ id, request });
    });
  }

  /** Stops the worker and rejects every unanswered request. */
  cancel() {
    if (this.#waiting.size > 0) this.#fail(new Cancelled());
  }

  #start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    // A script that cannot be fetched gives a plain event; one that throws gives an ErrorEvent.
    worker.onerror = (event) => this.#fail(new Error(event instanceof ErrorEvent ? t("script-engine-not-started") : breakdown("load")));
    worker.onmessage = ({ data: { id, ok, error, broken } }) => {
      if (worker !== this.#worker) return;
      const waiting = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (broken || error) waiting?.reject(new Error(broken ? breakdown(broken) : error));
      else waiting?.resolve(ok);
      if (broken) this.#restart();
    };
    return (this.#worker = worker);
  }

  /** An instance that has trapped cannot be trusted, so the rest of its queue goes to a new one. */
  #restart() {
    this.#stop();
    for (const [id, { request }] of this.#waiting) this.#start().postMessage({ id, request });
  }

  /** @param {Error} error */
  #fail(error) {
    this.#stop();
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

/** A seed for the engine, which has no source of randomness of its own. */
export function seed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
