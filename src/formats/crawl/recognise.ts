/** The Angband family writes `name:` in lower case, and has none of these other lines. */
export function looksLikeDes(text: string): boolean {
  return /^[ \t]*NAME:/m.test(text) && /^[ \t]*(?:MAP[ \t]*$|(?:TAGS|ORIENT|DEPTH|PLACE):|\{\{)/m.test(text);
}
