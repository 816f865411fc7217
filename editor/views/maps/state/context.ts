import { createContext } from "preact";
import { useProvided } from "../../../ui/use-provided.ts";
import type { Maps } from "./maps.ts";

export const MapsContext = createContext<Maps | undefined>(undefined);

export function useMaps(): Maps {
  return useProvided(MapsContext, "MapsContext");
}
