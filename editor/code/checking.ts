import { languages } from "monaco-editor/editor";
import type { Problem } from "../../src/protocol/problem.ts";
import { dataFindings, formatOf } from "./language/data/features.ts";
import { type Finding, findingsIn } from "./language/findings.ts";
import { rangeOf } from "./language/monaco-range.ts";
import type { Documents, TextDocument } from "./documents.ts";
import { knowledgeOf } from "./knowledge.ts";
import type { Marker } from "./markers.ts";

/** Longer than the preview's pause, so that an edit is painted first. */
const PAUSE_MS = 400;

/** Nothing, if the text changed while it was being read. */
async function findingsOf(document: TextDocument): Promise<Finding[] | undefined> {
  const { model, file } = document;
  const [source, version] = [model.getValue(), model.getVersionId()];
  const format = formatOf(file.path);
  if (format) return dataFindings(format, source);
  const known = model.getLanguageId() === "lua" ? await knowledgeOf(document) : undefined;
  const findings = known && (await findingsIn(known, source));
  return model.isDisposed() || model.getVersionId() !== version ? undefined : findings;
}

/** Marks a file's mistakes after each edit and each load, until the function that it returns is called. */
export function keepChecked(document: TextDocument): () => void {
  const { project, file, model, markers, host } = document;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = async (): Promise<void> => {
    const findings = model.isDisposed() ? undefined : await findingsOf(document);
    if (findings) markers.setFound(findings.map((finding) => ({ ...finding, range: rangeOf(model, finding) })));
  };
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void check(), PAUSE_MS);
  };
  const edits = model.onDidChangeContent(checkSoon);
  const stopLoads = host.loaded?.subscribe(checkSoon);
  checkSoon();
  let listed: readonly Problem[] = [];
  const list = (extra: readonly Marker[]): void => {
    if (!host.lintProblems) return;
    const others = host.lintProblems.peek().filter((problem) => !listed.includes(problem));
    const place = { mod: project.sources.find(file.source)?.name ?? "", file: file.path };
    listed = extra.map(({ severity, message, range }) => ({
      ...place,
      line: range.startLineNumber,
      severity,
      message,
    }));
    host.lintProblems.value = [...others, ...listed];
  };
  const stopListing = markers.extra.subscribe(list);
  return () => {
    stopListing();
    list([]);
    edits.dispose();
    stopLoads?.();
    clearTimeout(timer);
  };
}

export function registerQuickFixes(documents: Documents): void {
  languages.registerCodeActionProvider("lua", {
    async provideCodeActions(model, asked, { markers }) {
      const document = documents.of(model);
      const findings = document && markers.length > 0 ? await findingsOf(document) : undefined;
      const actions = (findings ?? []).flatMap((finding): languages.CodeAction | [] => {
        const [range, text] = [rangeOf(model, finding), finding.fix];
        const isAsked = range.startLineNumber >= asked.startLineNumber && range.startLineNumber <= asked.endLineNumber;
        if (text === undefined || !isAsked) return [];
        const edit = { resource: model.uri, versionId: model.getVersionId(), textEdit: { range, text } };
        return { title: `Change to "${text}"`, kind: "quickfix", isPreferred: true, edit: { edits: [edit] } };
      });
      return { actions, dispose: () => undefined };
    },
  });
}
