import type { Tool } from "../components/tool.ts";
import type { Workshop } from "../state/workshop.ts";

export function createSpritesTool(_workshop: Workshop): Tool {
  return { title: "Sprites", Content: () => null };
}
