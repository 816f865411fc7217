import { writeVault } from "../../../../src/formats/vault/vault.ts";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import type { NewFile } from "../state/maps.ts";
import type { Subject } from "../state/subject.ts";
import { traceLevel } from "./tracing.ts";

function room(width: number, height: number): string[] {
  const wall = "#".repeat(width);
  return [wall, ...Array.from({ length: height - 2 }, () => `#${".".repeat(width - 2)}#`), wall];
}

export function newRoom(): NewFile {
  const rows = room(13, 9).with(4, `D${".".repeat(11)}#`);
  return { title: "New vault", kind: "vault", name: "room", text: writeVault({ legend: {}, rows }) };
}

export function newFixedMap(): NewFile {
  const text = writeVault({ weight: 0, legend: {}, rows: room(40, 24) });
  return { title: "New fixed map", kind: "vault", name: "map", text };
}

export function newCopy({ name, mod, file }: Subject): NewFile {
  return { title: "Copy this vault", kind: "vault", name, text: file?.text ?? "", needs: [mod.name] };
}

export function newFromLevel({ name, mod }: Subject, map: GeneratedMap): NewFile {
  return {
    title: "Paint over this level",
    kind: "vault",
    name: `${name} ${map.seed}`,
    text: traceLevel(map),
    needs: [mod.name],
  };
}
