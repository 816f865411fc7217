import { ID_RULE } from "../../../../src/formats/mod/id.ts";
import { completionsAt, stringsFor } from "../completion.ts";
import { cursorAt, type Knowledge } from "../cursor.ts";
import { expectedIn } from "../frames.ts";
import { hoverAt } from "../hover.ts";
import type { Offer, Place } from "./format.ts";
import { BOOLEANS } from "./json.ts";
import { type Line, shifted } from "./lines.ts";
import { keyOffer, literal } from "./offers.ts";

/** The text after `X:` is treated as a field of this call, so that Lua's completion and hover work on it. */
const CALL = 'define.monster("", {';

const ID = keyOffer("id", { type: "string", doc: `The monster's id, in place of its name: ${ID_RULE}.` });

export async function extraAt(known: Knowledge, rest: Line, offset: number): Promise<Place | undefined> {
  const shift = rest.start - CALL.length;
  const [lua, at] = [CALL + rest.text, offset - shift];
  const { top, token } = cursorAt(known, lua, at);
  if (token?.type === "comment" || token?.type === "number") return undefined;
  const [{ span, items }, hover] = await Promise.all([completionsAt(known, lua, at), hoverAt(known, lua, at)]);
  const place = { ...shifted(span, shift), about: hover?.description };
  if (token?.type === "string") return { ...place, offers: items };

  // After a whole value comes a comma or a bracket.
  if (!/[={,]\s*$/.test(lua.slice(0, span.start))) return { ...place, offers: [] };
  // A literal holds no function and no variable.
  const keys = items.filter(({ kind, detail }) => kind === "field" && !detail?.startsWith("function("));
  if (!lua.slice(0, at).includes("=")) {
    return { ...place, offers: [...keys, lua.includes("=") ? ID : { ...ID, snippet: 'id = "$0"' }] };
  }
  const expected = expectedIn(known.api, top);
  const strings = (await stringsFor(known, expected)).map((item): Offer => {
    const label = JSON.stringify(item.label);
    return { ...item, label, snippet: literal(label) };
  });
  const flags = expected.some(({ type }) => type === "boolean") ? BOOLEANS : [];
  return { ...place, offers: [...strings, ...flags, ...keys] };
}
