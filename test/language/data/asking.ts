import { dataHoverAt, formatOf } from "../../../editor/code/language/data/features.ts";
import { at } from "../declarations.ts";
import { BUNDLED, knowing } from "../real.ts";

export const starter = BUNDLED.find(({ name }) => name === "starter")!;

/** Questions about one file of a running mod. In each text, `¦` is the cursor. */
export function asking(path: string, know = knowing(starter)) {
  const [format, known] = [formatOf(path)!, know(path)];
  const place = (marked: string) => format.placeAt(known, ...at(marked));
  return {
    offers: async (marked: string) => (await place(marked))?.offers ?? [],
    labels: async (marked: string) => (await place(marked))?.offers.map(({ label }) => label) ?? [],
    /** The text once an offer has been taken. */
    accept: async (marked: string, wanted: string) => {
      const [[source], { start, end, offers }] = [at(marked), (await place(marked))!];
      const { label, snippet = label } = offers.find((offer) => offer.label === wanted)!;
      return source.slice(0, start) + snippet.replace("$0", "¦") + source.slice(end);
    },
    hover: async (marked: string) => {
      const found = await dataHoverAt(format, known, ...at(marked));
      return found && `${found.description.heading} ${found.description.doc}`;
    },
  };
}
