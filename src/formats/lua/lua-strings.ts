/** Its groups 3, 4 and 5 hold the text of a long string, one in double quotes and one in single quotes. */
export const COMMENT_OR_STRING =
  /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*|\[(=*)\[([^]*?)(?:\]\2\]|$)|"([^"\\\n]*(?:\\[^][^"\\\n]*)*)"?|'([^'\\\n]*(?:\\[^][^'\\\n]*)*)'?/g;

/** Lua with spaces in place of its comments and strings, and the offset of each quote that is never closed. */
export function withoutStrings(source: string): { readonly code: string; readonly unclosed: readonly number[] } {
  const unclosed: number[] = [];
  const code = source.replace(COMMENT_OR_STRING, (token, ...[, , , double, single, at]: unknown[]) => {
    if (token.slice(1) === (double ?? single)) unclosed.push(Number(at));
    return token.replace(/[^\n]/g, " ");
  });
  return { code, unclosed };
}
