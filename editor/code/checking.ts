import type { Problem } from "../../src/protocol/problem.ts";
import { type Cleanup, cleanups, later } from "../ui/cleanup.ts";
import { dataFindings, formatOf } from "./language/data/features.ts";
import { type Finding, findingsIn } from "./language/findings.ts";
import { rangeOf } from "./ranges.ts";
import type { TextDocument } from "./documents.ts";
import type { Marker } from "./markers.ts";

/** Longer than the preview's pause, so that an edit is painted first. */
const PAUSE_MS = 400;

/** Nothing, if the text changed while it was being read. */
export async function findingsOf(document: TextDocument): Promise<Finding[] | undefined> {
  const { model, file } = document;
  const [source, version] = [model.getValue(), model.getVersionId()];
  const format = formatOf(file.path);
  if (format) return dataFindings(format, source);
  const known = model.getLanguageId() === "lua" ? await document.knowledge() : undefined;
  const findings = known && (await findingsIn(known, source));
  return model.isDisposed() || model.getVersionId() !== version ? undefined : findings;
}

/** Marks a file's mistakes after each edit and each load. */
export function keepChecked(document: TextDocument): Cleanup {
  const { file, model, markers, host } = document;
  let cancel: Cleanup | undefined;
  const check = async (): Promise<void> => {
    const findings = model.isDisposed() ? undefined : await findingsOf(document);
    if (findings) markers.setFound(findings.map((finding) => ({ ...finding, range: rangeOf(model, finding) })));
  };
  const checkSoon = (): void => {
    cancel?.();
    cancel = later(PAUSE_MS, check);
  };
  const edits = model.onDidChangeContent(checkSoon);
  checkSoon();
  let listed: readonly Problem[] = [];
  const list = (extra: readonly Marker[]): void => {
    if (!host.lintProblems) return;
    const others = host.lintProblems.peek().filter((problem) => !listed.includes(problem));
    const place = { mod: document.source?.name ?? "", file: file.path };
    listed = extra.map(({ severity, message, range }) => ({
      ...place,
      line: range.startLineNumber,
      severity,
      message,
    }));
    host.lintProblems.value = [...others, ...listed];
  };
  return cleanups(host.loaded?.subscribe(checkSoon), markers.extra.subscribe(list), () => {
    list([]);
    edits.dispose();
    cancel?.();
  });
}
