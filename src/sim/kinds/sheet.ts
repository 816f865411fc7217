import type { Kind } from "../../schema/definition.ts";

export const SHEET_KINDS: readonly Kind[] = [];
