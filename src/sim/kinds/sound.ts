import type { Kind } from "../../schema/definition.ts";

export const SOUND_KINDS: readonly Kind[] = [];
