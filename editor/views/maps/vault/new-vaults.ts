import { writeVault } from "../../../../src/formats/vault/vault.ts";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import { saving } from "../components/save-dialog.tsx";
import type { Subject } from "../state/subject.ts";
import { traceLevel } from "./tracing.ts";

function room(width: number, height: number): string[] {
  const wall = "#".repeat(width);
  return [wall, ...Array.from({ length: height - 2 }, () => `#${".".repeat(width - 2)}#`), wall];
}

export function paintRoom(): void {
  const rows = room(13, 9).with(4, `D${".".repeat(11)}#`);
  saving.value = { title: "New vault", kind: "vault", name: "room", text: writeVault({ legend: {}, rows }) };
}

export function paintMap(): void {
  const text = writeVault({ weight: 0, legend: {}, rows: room(40, 24) });
  saving.value = { title: "New fixed map", kind: "vault", name: "map", text };
}

export function paintCopy({ name, mod, file }: Subject): void {
  saving.value = { title: "Copy this vault", kind: "vault", name, text: file?.text ?? "", drawsOn: mod.name };
}

export function paintLevel({ name, mod }: Subject, map: GeneratedMap): void {
  saving.value = {
    title: "Paint over this level",
    kind: "vault",
    name: `${name} ${map.seed}`,
    text: traceLevel(map),
    drawsOn: mod.name,
  };
}
