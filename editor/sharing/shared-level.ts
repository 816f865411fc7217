import { nameOfFile } from "../../src/formats/mod/mod-paths.ts";
import type { SharedLevel } from "../../src/formats/share/share.ts";
import type { MapResult, MapSource } from "../../src/protocol/maps.ts";
import type { ModSet } from "../../src/protocol/mods.ts";
import { MapsClient, WorkerLost } from "../../worker/maps-client.ts";

/** Makes a link's level in a worker of its own, which runs the mods. Gives nothing if that is lost. */
export async function generateShared(set: ModSet, level: SharedLevel): Promise<MapResult | undefined> {
  const { kind, id, seed, depth, trial } = level;
  const source: MapSource =
    trial && kind === "recipe"
      ? { type: "text", mod: trial.mod, name: nameOfFile(trial.path), text: trial.text }
      : { type: kind, id };
  const client = new MapsClient();
  try {
    await client.load(set);
    return await client.generate({ source, seed, depth });
  } catch (error) {
    if (error instanceof WorkerLost) return undefined;
    throw error;
  } finally {
    client.stop();
  }
}
