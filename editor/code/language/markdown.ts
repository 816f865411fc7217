import type { Description } from "./description.ts";

/** Monaco shows documentation as Markdown. A mod's words must not become a link, an image or anything else there. */
export function markdownOf({ heading, doc, example }: Description): string {
  return [codeBlock(heading), plainMarkdown(doc), example && codeBlock(example)].filter(Boolean).join("\n\n");
}

/** Escapes all but `code spans`. */
export function plainMarkdown(text: string): string {
  return text.replace(/`[^`\r\n]+`(?!`)|[!-/:-@[-`{-~]/g, (match) => (match.length > 1 ? match : `\\${match}`));
}

function codeBlock(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}lua\n${code}\n${fence}`;
}
