import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";

export function createSoundsTool(_workshop: Workshop): Tool {
  return { title: "Sounds", Content: () => null };
}
