import { createContext } from "preact";
import { useProvided } from "../../../ui/use-provided.ts";
import type { Workshop } from "./workshop.ts";

export const WorkshopContext = createContext<Workshop | undefined>(undefined);

export function useWorkshop(): Workshop {
  return useProvided(WorkshopContext, "WorkshopContext");
}
