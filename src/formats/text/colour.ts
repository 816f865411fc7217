/** Whether it is `#rgb` or `#rrggbb`, which every format takes. */
export function isColour(text: string): boolean {
  return /^#([\da-f]{3}){1,2}$/i.test(text);
}

/** `#F80` gives `#ff8800`. */
export function fullColour(text: string): string {
  return (text.length === 4 ? text.replace(/[^#]/g, "$&$&") : text).toLowerCase();
}
