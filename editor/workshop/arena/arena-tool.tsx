import type { Tool } from "../tools/tool.ts";

export const ARENA: Tool = { title: "Arena", Content: () => null, roomy: true };
