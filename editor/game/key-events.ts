const MODIFIERS = new Set(["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock", "Dead"]);

/** Without Shift and with it. Russian has letters on all of these, and so has no `<` or `>` at all. */
const US_SIGNS = new Map([
  ["Comma", ",<"],
  ["Period", ".>"],
  ["Slash", "/?"],
  ["Semicolon", ";:"],
  ["Quote", `'"`],
  ["BracketLeft", "[{"],
  ["BracketRight", "]}"],
  ["Backquote", "`~"],
]);

/** The protocol's name for a pressed key. There is none for what belongs to the browser. */
export function nameOfKey(event: KeyboardEvent): string | undefined {
  // Windows reports AltGr, which some layouts need for < and >, as Ctrl with Alt. Macs type such signs with Option.
  const typesSign = event.getModifierState("AltGraph") || (event.altKey && /^[^\p{L}\p{N}]$/u.test(event.key));
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !typesSign);
  if (isShortcut || event.isComposing || MODIFIERS.has(event.key) || /^(F\d+|Tab)$/.test(event.key)) return undefined;
  if (event.code === "Numpad5") return "5";
  // A layout with no Latin letters, such as Russian or Hindi, gives what is in that place on a US one.
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(event.key) && !/\p{Script=Latin}/u.test(event.key);
  const usual = isOtherScript && onUsLayout(event.code)?.[Number(event.shiftKey)];
  if (usual) return usual;
  return event.key === " " ? "Space" : event.key;
}

function onUsLayout(code: string): string | undefined {
  const letter = /^Key(.)$/.exec(code)?.[1];
  return letter ? letter.toLowerCase() + letter : US_SIGNS.get(code);
}

/** The same, unless the key belongs to a focused control. */
export function keyOf(event: KeyboardEvent): string | undefined {
  if (event.target instanceof Element) {
    if (event.target.closest("dialog, input, select, textarea")) return undefined;
    if (event.target.closest("button, a, summary") && (event.key === "Enter" || event.key === " ")) return undefined;
  }
  return nameOfKey(event);
}
