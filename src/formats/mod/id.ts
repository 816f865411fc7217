const LONGEST_ID = 64;

export const ID_RULE = `up to ${LONGEST_ID} lower-case letters, digits, "_" and "-", starting with a letter or a digit`;

/** Letters that Unicode does not split into a plain letter and an accent. */
const SPELLINGS: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ð: "d", þ: "th", ł: "l" };

/** Whether the text can be the id of a mod, or the bare name of a setting or a monster. */
export function isId(text: string): boolean {
  return text.length <= LONGEST_ID && /^[a-z0-9][a-z0-9_-]*$/.test(text);
}

/** `Sméagol's Ghost` gives `smeagols_ghost`. A name with no Latin letter or digit gives the empty string. */
export function snakeCase(name: string): string {
  if (name.length <= LONGEST_ID && /^[a-zA-Z\d]+(_[a-zA-Z\d]+)*$/.test(name)) return name.toLowerCase();
  return name
    .slice(0, 4 * LONGEST_ID)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ßæœøðþł]/g, (letter) => SPELLINGS[letter] ?? letter)
    .replace(/[^a-z0-9]+/g, "_")
    .slice(0, LONGEST_ID)
    .replace(/^_|_$/g, "");
}
