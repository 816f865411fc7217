import { parseEditFile } from "../../formats/edit-file/edit-file.ts";
import { identityOf } from "../../formats/edit-file/record-identity.ts";
import { fileRole, isDataFile } from "../../formats/mod/mod-paths.ts";
import { idOf, sortedFiles } from "../../formats/mod/mod-source.ts";
import { decodeText } from "../../formats/text/text.ts";
import { uniqueBy } from "../../protocol/grouping.ts";
import type { ModSet } from "../../protocol/mods.ts";
import { encodeSnapshot, readSnapshot } from "../snapshot.ts";

/**
 * Readies a stored snapshot for a move away from `own`, the mods that it was saved with. One from 0.1.0 does not say
 * which records its ids stood for, so that is read from those mods. Throws a `Mistake` for bytes that are no snapshot.
 */
export function withRecordIdentities(bytes: Uint8Array, own: ModSet): Uint8Array {
  const snapshot = readSnapshot(bytes);
  if (snapshot.history.every(({ records }) => records !== undefined)) return bytes;
  const history = snapshot.history.map((entry) => {
    const files = own.mods.find((mod) => idOf(mod) === entry.mod)?.files;
    if (files === undefined || entry.records !== undefined) return entry;
    const records = sortedFiles(files).flatMap(([path, file]) =>
      isDataFile(path) && fileRole(path) === "monsters" ? parseEditFile(decodeText(file)).records : [],
    );
    // Of two files that give one id, the first has it.
    return {
      ...entry,
      records: uniqueBy(records.toReversed(), ({ id }) => id)
        .reverse()
        .map(identityOf),
    };
  });
  return encodeSnapshot({ ...snapshot, history });
}
