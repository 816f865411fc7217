import { counted } from "../../ui/counted.ts";

const NOUNS = {
  drafts: "draft",
  installed: "installed mod",
  profiles: "profile",
  saves: "save",
  keys: "key binding",
  trials: "changed recipe",
};

export type Counts = Record<keyof typeof NOUNS, number>;

/** Such as `2 drafts and 1 save`, or empty if there is nothing. */
export function describeCounts(counts: Counts): string {
  const parts = Object.entries(NOUNS).flatMap(([kind, noun]) => {
    const count = counts[kind as keyof Counts];
    return count === 0 ? [] : counted(count, noun);
  });
  return new Intl.ListFormat("en-GB").format(parts);
}
