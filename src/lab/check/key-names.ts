/** The keys that front ends name with a word, and the other ways that people write each. */
const NAMED_KEYS: Readonly<Record<string, readonly string[]>> = {
  Space: [" ", "spacebar"],
  Enter: ["return", "\n", "\r"],
  Escape: ["esc"],
  Backspace: [],
  Delete: ["del"],
  Insert: ["ins"],
  Home: [],
  End: [],
  PageUp: ["pgup"],
  PageDown: ["pgdn", "pgdown"],
  ArrowUp: ["up", "uparrow", "↑"],
  ArrowDown: ["down", "downarrow", "↓"],
  ArrowLeft: ["left", "leftarrow", "←"],
  ArrowRight: ["right", "rightarrow", "→"],
  ".": ["period", "dot"],
  ",": ["comma"],
  ";": ["semicolon"],
  "/": ["slash"],
  "-": ["minus"],
  "+": ["plus"],
};

const SPELLINGS = new Map(
  Object.entries(NAMED_KEYS).flatMap(([name, others]) => [name.toLowerCase(), ...others].map((each) => [each, name])),
);

/** The name under which front ends send the key that this text means. Undefined if they send no such key. */
export function keyMeant(written: string): string | undefined {
  const text = written.trim() || written;
  const named = SPELLINGS.get(text.length > 1 ? text.toLowerCase().replace(/[ _-]/g, "") : text);
  if (named !== undefined) return named;
  if (/^.$/u.test(text) && !/\p{C}/u.test(text)) return text;
  const [, shifted] = /^shift[ +-]*(\p{L})$/iu.exec(text) ?? [];
  const [, plain] = /^(?:key|digit|num(?:pad)?|kp)[ _]?([a-z\d])$/i.exec(text) ?? [];
  return shifted?.toUpperCase() ?? plain?.toLowerCase();
}
