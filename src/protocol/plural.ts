import pluralize from "pluralize";
import { memoOfText } from "./text-memo.ts";

/** Where the library goes wrong on the words of a dungeon. The first that fits the noun is used. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/^(gold|djinn|jinn|efreet|ninja|samurai|\w*folk|\w*spawn|(dragon|beast|wolf)?kin|(un)?dead)$/, "$1"],
  [/staff$/, "staves"],
  [/(sha|talis|hu|cai|cay|otto|^ger|^ro|^nor|dober|brah)man$/, "$1mans"],
  [/(^o|speci|abdo|sta|regi|fora|^lu|dol)men$/, "$&s"],
  [/(virus|pox|marquis|proboscis)$/, "$&es"],
  [/(^pike|^oaf|gulf|nova|[à-öø-ÿ])$/, "$&s"],
  [/((mon|tri|olig|ier|ex|tetr)arch|stomach|loch|eunuch|epoch|mech|tech|ptych)$/, "$&s"],
  [/(z(?<!quiz)|canvas|lens|mantis|ibis|aegis|pelvis|trellis|portcullis|dais|chrysalis|polis|rhinoceros)$/, "$&es"],
  [/(succub|incub|mag|homuncul|coloss|sarcophag)us$/, "$1i"],
  [/(larv|pup)a$/, "$1ae"],
  [/vortex$/, "vortices"],
  [/cyclops$/, "cyclopes"],
  [/^(djinn|jinn|efreet)i$/, "$1"],
  [/(m|woodl|bookl)ouse$/, "$1ice"],
  [/tooth$/, "teeth"],
  [/thief$/, "thieves"],
];

/** Where the noun ends and what describes it begins: "flask| of brine", "scroll| labelled FOO", "arrow| (+1)". */
const AFTER_NOUN = [
  /\s(of|from|in|with|without|for|to|o['’](?!\sthe\s)|on|at|against|under|that|who|labell?ed|called|named|(en)?titled|(?<!\so['’]\s)the)\s/i,
  /\s(inscribed|engraved|marked|stamped|made|filled|covered)\s([\p{Lu}"'“‘]|(of|from|with|in)\s)/u,
  /\s(errant|martial)\b/i,
  // `{name}` in a corpse's name stands for a noun.
  /\s([(["“‘'#]|\{(?!name\})|[-–—]\s)|[:;]\s/,
  // A comma before a small letter is one between adjectives: "rusty, bent sword".
  /,\s(the\s|[^\p{Ll}])/u,
  /\s((mk\.?|mark|no\.)\s)?([-+−x]?\d+|[IVX]+)(?=$|\s?[(["+])/i,
  /-(at|in|of|o['’](?=-war))-(?!the-)\S{1,40}$|(?<=er)-(by|on)$/i,
];
const LAST_WORD = /([\p{L}\p{M}\d]{1,40})([.!?*"'”’)\]]{0,4})$/u;

/** "flasks of brine", "peaches", "men-at-arms". A name that is a plural already stays as it is. */
export const pluralOf = memoOfText((name) => {
  const end = Math.min(name.length, ...AFTER_NOUN.map((pattern) => name.search(pattern)).filter((at) => at > 0));
  return (
    name.slice(0, end).replace(LAST_WORD, (_, word: string, marks: string) => several(word) + marks) + name.slice(end)
  );
});

function several(word: string): string {
  const lower = word.toLowerCase().normalize();
  const rule = ENDINGS.find(([ending]) => ending.test(lower));
  const plural = rule === undefined ? pluralize.plural(lower) : lower.replace(...rule);
  // The letters that stay keep their case, as in "McGuffins".
  const given = word.normalize();
  let kept = 0;
  while (kept < plural.length && plural[kept] === lower[kept]) kept++;
  const isShouted = /^\p{Lu}{2,}$/u.test(given);
  return given.slice(0, kept) + (isShouted ? plural.slice(kept).toUpperCase() : plural.slice(kept));
}
