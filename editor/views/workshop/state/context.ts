import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Workshop } from "./workshop.ts";

export const WorkshopContext = createContext<Workshop | undefined>(undefined);

export function useWorkshop(): Workshop {
  const workshop = useContext(WorkshopContext);
  if (!workshop) throw new Error("useWorkshop() was called outside the Workshop view.");
  return workshop;
}
