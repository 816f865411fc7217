import { signal } from "@preact/signals";
import type { Knowledge } from "./cursor.ts";

/** Where the code editor learns of the loaded mods. The view that shows an editor sets it anew after each load. */
export const knowledgeSource = signal<(() => Promise<Knowledge | undefined>) | undefined>(undefined);
