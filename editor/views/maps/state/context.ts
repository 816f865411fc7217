import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Maps } from "./maps.ts";

export const MapsContext = createContext<Maps | undefined>(undefined);

export function useMaps(): Maps {
  const maps = useContext(MapsContext);
  if (!maps) throw new Error("useMaps() was called outside the Maps view.");
  return maps;
}
