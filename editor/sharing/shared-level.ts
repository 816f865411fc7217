import type { SharedLevel } from "../../src/formats/share/share.ts";
import type { MapResult } from "../../src/protocol/maps.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { MapsClient, WorkerLost } from "../../worker/maps-client.ts";
import { withTrial } from "../project/newer-mods.ts";

/** Makes a link's level as Play would, in a worker of its own. Gives nothing if that is lost. */
export async function generateShared(set: ModSet, level: SharedLevel): Promise<MapResult | undefined> {
  const { kind, id, seed, depth, trial } = level;
  const client = new MapsClient();
  try {
    await client.load({ ...set, mods: withTrial(set.mods, trial) });
    return await client.generate({ source: { type: kind, id }, seed, depth });
  } catch (error) {
    if (error instanceof WorkerLost) return undefined;
    throw error;
  } finally {
    client.stop();
  }
}
