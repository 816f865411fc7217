import { nameOfFile } from "../../formats/mod/mod-paths.ts";
import { parseVault } from "../../formats/vault/vault.ts";
import { hasErrors } from "../../protocol/problem.ts";
import type { DataFile } from "./record.ts";

export function readVaultFile(path: string, text: string): DataFile {
  const { vault, lines, problems } = parseVault(text);
  if (hasErrors(problems)) return { records: [], problems };
  const record = { kind: "vault", name: nameOfFile(path), line: 1, fields: vault, lines: Object.fromEntries(lines) };
  return { records: [record], problems };
}
