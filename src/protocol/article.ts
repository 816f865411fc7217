import indefinite from "indefinite";
import { memoOfText } from "./text-memo.ts";

// The library lists whole words. These beginnings also cover compounds and made-up names, such as "hourglass".
const VOWEL_SOUND = /^(hour|heir|honest|honou?r|y[bcdfglmnprstv]|[æœøåəı])/;
const CONSONANT_SOUND =
  /^(eu|ew|herb|homage|one(?![ir])|once|oui|u(bi|k[eur]|r[aeio]|[st][aeiou]|s[ab]$|v[aeu]|nanim)|uni(c|f|on|p|q|s[eo]|t|v|dir|lat|$))/;
/** Capitals that are said as a word, such as "HUGE", and not letter by letter, such as "HP" or "SMG". */
const SAID_AS_WORD = /^(?=...)(F[LR]|RH|S[CHKPT]R?|S[LMNQW]|[FHLMNRSX])?[AEIOUY]/;

/** "an hourglass", "a unicorn", "an 8-legged thing": the article goes by how the text is said. */
export const withArticle = memoOfText((text) => `${articleFor(text)} ${text}`);

function articleFor(text: string): string {
  const unaccented = text.slice(0, 100).normalize("NFD").replace(/\p{M}/gu, "");
  // Quotes, brackets and symbols are silent, but the sign of a number is said.
  const [word = ""] = /[-+−#$£]?\d[\d,]*|\p{L}+/u.exec(unaccented) ?? [];
  if (/^[-+−#]/.test(word)) return "a";
  const lower = word.toLowerCase().replace(/^[$£]/, "");
  if (VOWEL_SOUND.test(lower)) return "an";
  if (CONSONANT_SOUND.test(lower)) return "a";
  const isInitials = /^[A-Z]+$/.test(word) && !SAID_AS_WORD.test(word);
  return indefinite(isInitials ? word : lower, { articleOnly: true });
}
