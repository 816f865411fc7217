import type { Remote } from "comlink";
import type { MapRequest, MapSource, SourceInfo, SurveyBatch, SurveyRequest } from "../src/protocol/maps.ts";
import type { ModSet } from "../src/protocol/mods.ts";
import type { VaultInLevel, VaultUses } from "../src/protocol/vault-uses.ts";
import type { Generated, MapsService, MapsContent } from "./maps-service.ts";
import { WatchedWorker, WorkerLost } from "./watched-worker.ts";

export { type Generated, type MapsContent, WorkerLost };

/** Seconds. The sandbox's budgets stop a layout long before these do. */
const PATIENCE = { load: 30, level: 60 };

/**
 * The `MapLab`, in a worker of its own. Make one call at a time, and `load` first. After a call has rejected with
 * `WorkerLost`, `load` starts another worker.
 */
export class MapsClient {
  #loaded: { readonly mods: ModSet; readonly content: MapsContent } | undefined;
  readonly #worker = new WatchedWorker<MapsService>(
    () => new Worker(new URL("./maps-entry.ts", import.meta.url), { type: "module", name: "maps" }),
    () => (this.#loaded = undefined),
  );

  /** Costs nothing when `mods` is the object that was loaded last. */
  async load(mods: ModSet): Promise<MapsContent> {
    if (this.#loaded?.mods === mods) return this.#loaded.content;
    const content = await this.#call((service) => service.load(mods), PATIENCE.load);
    this.#loaded = { mods, content };
    return content;
  }

  inspect(source: MapSource): Promise<SourceInfo> {
    return this.#call((service) => service.inspect(source), PATIENCE.load);
  }

  vaultUses(id: string): Promise<VaultUses | undefined> {
    return this.#call((service) => service.vaultUses(id), PATIENCE.load);
  }

  findVault(id: string, attempts: readonly number[]): Promise<VaultInLevel | undefined> {
    return this.#call((service) => service.findVault(id, attempts), PATIENCE.level * attempts.length);
  }

  generate(request: MapRequest): Promise<Generated> {
    return this.#call((service) => service.generate(request), PATIENCE.level);
  }

  survey(request: SurveyRequest): Promise<SurveyBatch> {
    return this.#call((service) => service.survey(request), PATIENCE.level * request.seeds.length);
  }

  /** Ends the worker. A call under way rejects. */
  stop(): void {
    this.#loaded = undefined;
    this.#worker.stop();
  }

  async #call<T>(request: (service: Remote<MapsService>) => Promise<T>, seconds: number): Promise<T> {
    try {
      return await this.#worker.call(request, seconds);
    } catch (error) {
      this.#loaded = undefined;
      throw error;
    }
  }
}
