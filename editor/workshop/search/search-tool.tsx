import type { Tool } from "../tools/tool.ts";

export const SEARCH: Tool = { title: "Search", Content: () => null };
