/** The monster files of the Angband family, with what people call them. */
export const DIALECTS = {
  "angband-4.2": "Angband 4.2",
  "angband-3": "Angband 3",
  npp: "NPPAngband",
  sil: "Sil",
  zangband: "Zangband",
  tome: "ToME 2",
  frog: "FrogComposband",
} as const;

export type Dialect = keyof typeof DIALECTS;

/** Which of the family a file is, if any. Lines are counted, so that one stray or damaged line decides nothing. */
export function dialectOf(text: string): Dialect | undefined {
  const count = (key: string, rest = ""): number =>
    text.match(new RegExp(`^[ \\t]{0,16}${key}[ \\t]*:[ \\t]*${rest}`, "gim"))?.length ?? 0;
  const withFields = (key: string, fields: number): number => count(key, `(?:[^:\\n#]+:){${fields - 1}}[ \\t]*[-\\d]`);
  const records = count("N");
  const isUsual = (lines: number): boolean => lines * 2 > count("I");

  if (Math.min(count("name"), count("(?:base|colou?r|glyph|depth|hit-points)")) > records) return "angband-4.2";
  const depths = Math.max(withFields("W", 2), count("I", "\\d{2,3}[ \\t]*(?::[^:\\n#]+){4}"));
  if (records === 0 || depths <= count("L")) return undefined;
  if (isUsual(count("P", "\\["))) return "sil";
  if (isUsual(Math.min(withFields("I", 6), withFields("W", 6)))) return "frog";
  if (withFields("E", 6) > 0) return "tome";
  if (withFields("O", 3) > 0) return "zangband";
  return count("S", "SPELL_PCT_") > 0 || isUsual(count("A", "[a-z]")) ? "npp" : "angband-3";
}

/** Whether this is Angband 4.2's `monster_base.txt`: its records have glyphs, and no depth or template of their own. */
export function isTemplateFile(text: string): boolean {
  return dialectOf(text) === "angband-4.2" && !/^[ \t]{0,16}(?:base|depth|hit-points)[ \t]*:/im.test(text);
}
