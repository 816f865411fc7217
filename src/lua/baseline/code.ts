import { functionLabels } from "../../formats/lua/function-labels.ts";
import { parseLua } from "../../formats/lua/lua-parser.ts";
import { addTo } from "../../protocol/grouping.ts";
import { memo } from "../../protocol/memo.ts";
import type { Chunk } from "../chunks.ts";
import type { Proto } from "../vm.ts";
import { Address, scalarText } from "./address.ts";
import { type Declaration, upvaluesOf } from "./declarations.ts";
import { checksum, type Position, Siblings } from "./position.ts";

// How a save refers to a function's code: by its file, and by the label of each function on the way in.

/** Changes with a function's own instructions, constants and upvalues, and not with its lines or the functions in it. */
export const codeDigest = memo(({ numparams, is_vararg, maxstacksize, code, k, upvalues }: Proto) => {
  const instructions = code.map(({ opcode, Ax }) => `${opcode} ${Ax}`);
  const names = upvalues.map(({ name }) => name.hash);
  return checksum([numparams, is_vararg, maxstacksize, ...instructions, ...k.map(scalarText), ...names].join("\n"));
});

/** The same, with the functions in it. */
export const deepDigest: (proto: Proto) => number = memo((proto) =>
  checksum([codeDigest(proto), ...proto.p.map(deepDigest)].join()),
);

/** An edit may move a name from a function's local to the file's, which is another variable. */
export function upvalueKey({ name, isTopLevel }: Declaration): string {
  return isTopLevel ? name : `.${name}`;
}

export const chunkAddress = memo(
  ({ mod, file, loadedAt, source, text }: Chunk) =>
    new Address(undefined, loadedAt === undefined ? ["file", mod, file] : ["text", mod, file, loadedAt, source, text]),
);

export function codeAddress(proto: Proto): Address {
  return proto === proto.chunk.main ? chunkAddress(proto.chunk) : outlineOf(proto.chunk).addresses.get(proto)!;
}

/** The function in `outer` that had this label and position, or else the only one with the same code. */
export function findFunction(outer: Proto, label: string, position: Position): Proto | undefined {
  const family = outlineOf(outer.chunk).families.get(outer)?.get(label);
  if (family !== undefined) return family[siblingsOf(family).find(position) ?? -1];
  const [renamed, twin] = outer.p.filter((inner) => deepDigest(inner) === position[2]);
  return twin === undefined ? renamed : undefined;
}

const siblingsOf = memo((family: readonly Proto[]) => new Siblings(family.map(deepDigest)));

const outlineOf = memo((chunk: Chunk) => {
  const labels = functionLabels(chunk.text, parseLua(chunk.text)).values();
  const addresses = new Map<Proto, Address>();
  /** The functions directly in each function, by label. */
  const families = new Map<Proto, Map<string, Proto[]>>();
  const visit = (outer: Proto, address: Address): void => {
    const byLabel = new Map<string, Proto[]>();
    families.set(outer, byLabel);
    for (const proto of outer.p) {
      const label = labels.next().value ?? "";
      addTo(byLabel, label, proto);
      const family = byLabel.get(label)!;
      const index = family.length - 1;
      const inner = new Address(address, () => [
        "function",
        label,
        siblingsOf(family).positionOf(index),
        proto.linedefined,
        upvaluesOf(proto).map(upvalueKey),
      ]);
      addresses.set(proto, inner);
      visit(proto, inner);
    }
  };
  visit(chunk.main, chunkAddress(chunk));
  return { addresses, families };
});
