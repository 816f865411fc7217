/** The value of a token of styles/tokens.css, such as `token("flame")`, for what CSS cannot reach. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
