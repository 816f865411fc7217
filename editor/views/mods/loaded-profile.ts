import type { LoadReport, ModSet } from "../../../src/protocol/mods.ts";
import type { SimulationClient } from "../../../worker/client.ts";
import type { Profile } from "../../project/profiles.ts";

/** The active profile, with its mods and the worker that loads them. */
export interface LoadedProfile {
  readonly profile: Profile;
  readonly mods: ModSet;
  readonly client: SimulationClient;
  /** Absent until they have loaded. */
  readonly report: LoadReport | undefined;
}
