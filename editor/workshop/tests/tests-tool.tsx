import type { Tool } from "../tools/tool.ts";

export const TESTS: Tool = { title: "Tests", Content: () => null };
