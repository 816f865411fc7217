import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";

export function createDialogueTool(_workshop: Workshop): Tool {
  return { title: "Dialogue", Content: () => null };
}
