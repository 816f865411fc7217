import { computed, signal } from "@preact/signals";
import { testFiles } from "../../../../src/formats/mod/test-files.ts";
import type { TestResult } from "../../../../src/protocol/mod-tests.ts";
import type { ModSource } from "../../../../src/protocol/mods.ts";
import { problemAt } from "../../../../src/protocol/problem.ts";
import { type ToolsClient, WorkerLost } from "../../../../worker/tools-client.ts";

/** A file of an old version gets this long to finish. Ending its worker costs the next run a cold start. */
const GRACE_MS = 1000;

/** The tests of one mod, run a file at a time. Only the newest version's results are ever kept. */
export class TestRun {
  /** By file. Until a file has run again it keeps its last results, so that the list does not jump. */
  readonly results = signal<ReadonlyMap<string, readonly TestResult[]>>(new Map());
  readonly all = computed(() => [...this.results.value.values()].flat());
  /** The files that have yet to run. */
  readonly waiting = signal<readonly string[]>([]);
  readonly #client: ToolsClient;
  #version = 0;
  #call: Promise<unknown> = Promise.resolve();

  constructor(client: ToolsClient) {
    this.#client = client;
  }

  /** Tests the first of the mods, in place of any run under way. */
  async start(mods: readonly ModSource[]): Promise<void> {
    const [mod] = mods;
    const files = mod ? testFiles(mod) : [];
    if (mod === undefined || files.length === 0) return this.clear();
    const version = ++this.#version;
    const last = this.results.peek();
    const fails = (file: string): number => Number(last.get(file)?.some(({ problem }) => problem) ?? false);
    const queue = files.toSorted((a, b) => fails(b) - fails(a));
    this.results.value = new Map(files.map((file) => [file, last.get(file) ?? []]));
    this.waiting.value = queue;

    const deadline = setTimeout(() => version === this.#version && this.#client.stop(), GRACE_MS);
    await this.#call;
    clearTimeout(deadline);
    for (const [index, file] of queue.entries()) {
      if (version !== this.#version) return;
      const results = await (this.#call = this.#runFile(mods, mod.name, file));
      if (version !== this.#version) return;
      this.results.value = new Map(this.results.peek()).set(file, results);
      this.waiting.value = queue.slice(index + 1);
    }
  }

  /** Drops the run under way, and keeps the results so far. */
  pause(): void {
    this.#version++;
    this.waiting.value = [];
  }

  /** Drops the run, its results and its worker. */
  clear(): void {
    this.pause();
    this.#client.stop();
    this.results.value = new Map();
  }

  async #runFile(mods: readonly ModSource[], mod: string, file: string): Promise<TestResult[]> {
    try {
      return await this.#client.test({ mods }, mod, file);
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      const origin = { mod, file, line: 1 };
      return [{ ...origin, name: file, printed: [], problem: problemAt(origin, error.message) }];
    }
  }
}
