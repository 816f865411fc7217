/** Where Angband 3.3 and later keep the glyphs and flags that monsters share. */
export const TEMPLATE_FILE = "monster_base.txt";

/** The key of the line that opens a record. */
export type Opening = "N" | "name";

/** How many lines start with a pattern. Spaces may surround the colon after a key. */
export function countLines(text: string, start: string): number {
  const pattern = start.replace(/(?<=[a-z)%]):/gi, "[ \\t]{0,16}:[ \\t]{0,16}");
  return text.match(new RegExp(`^[ \\t]{0,16}${pattern}`, "gim"))?.length ?? 0;
}

/**
 * What opens the records of a file of the Angband family. Undefined for any other file. Lines are counted, so that one
 * stray or damaged line decides nothing.
 */
export function openingIn(text: string): Opening | undefined {
  const count = (start: string): number => countLines(text, start);
  const records = count("N:");
  if (Math.min(count("name:"), count("(?:base|glyph|hit-points):")) > records) return "name";
  const signs = [
    "W:[^:\\n#]+:[ \\t]*[-\\d]",
    "I:\\d{2,3}[ \\t]*(?::[^:\\n#]+){4}",
    "I:[a-z_]+\\(",
    // A template's pain message, where Kharne has spells.
    "M:\\d+[ \\t]*$",
  ];
  const most = Math.max(count("%:[^\\n]{1,200}\\.txt"), ...(records > 0 ? signs.map(count) : []));
  return most > count("L:") ? "N" : undefined;
}

/** Whether a file of the family holds only templates: no figures, no template of a template, and no other file. */
export function isTemplateFile(text: string): boolean {
  return countLines(text, "(?:base|depth|hit-points|I|W|%):") === 0;
}
