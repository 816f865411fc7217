import { cursorAt, type Knowledge } from "./cursor.ts";
import { docOf, paramLabels, signatureOf } from "./description.ts";

export interface Signature {
  readonly label: string;
  readonly doc: string;
  readonly params: readonly { readonly label: string; readonly doc: string }[];
  /** The place of the argument that the cursor is in. */
  readonly active: number;
}

/** The call whose brackets the cursor is directly in. Inside a table or a function it would only be in the way. */
export function signatureAt(known: Knowledge, source: string, offset: number): Signature | undefined {
  const { frames, token } = cursorAt(known, source, offset);
  const call = frames.findLast((frame) => frame.type !== "index");
  if (token?.type === "comment" || call?.type !== "call" || call.callee?.is !== "function") return undefined;
  const { declaration, owner } = call.callee;
  const docs = Object.values(declaration.params).map(docOf);
  return {
    label: signatureOf(declaration, owner),
    doc: declaration.doc,
    params: paramLabels(declaration.params).map((label, index) => ({ label, doc: docs[index] ?? "" })),
    active: call.position,
  };
}
