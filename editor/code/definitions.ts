import { editor, languages, Range } from "monaco-editor/editor";
import { definitionAt } from "./language/hover.ts";
import { navigate, route } from "../ui/route.ts";
import type { Documents } from "./documents.ts";
import { knowledgeOf, sourceSeenFrom } from "./knowledge.ts";

/** Go to definition, into any file of any mod that the Workshop can show. */
export function registerDefinitions(documents: Documents): void {
  languages.registerDefinitionProvider("lua", {
    async provideDefinition(model, position) {
      const [source, offset, from] = [model.getValue(), model.getOffsetAt(position), documents.of(model)];
      const known = await knowledgeOf(from);
      const origin = known && (await definitionAt(known, source, offset));
      const mod = origin && from && sourceSeenFrom(from, origin.mod);
      const target = mod && documents.open({ source: mod.key, path: origin.file }, from.host)?.model;
      if (!target) return undefined;
      const line = Math.min(Math.max(origin.line, 1), target.getLineCount());
      const column = target.getLineFirstNonWhitespaceColumn(line) || 1;
      return { uri: target.uri, range: new Range(line, column, line, column) };
    },
  });

  editor.registerEditorOpener({
    openCodeEditor(from, uri, place) {
      const model = editor.getModel(uri);
      const file = documents.of(model)?.file;
      // Within one file Monaco moves the cursor by itself.
      if (!file || model === from.getModel()) return false;
      documents.project.workspace.openFile(file, {
        line: place && ("lineNumber" in place ? place.lineNumber : place.startLineNumber),
        focus: true,
      });
      if (route.peek().view !== "workshop") navigate("workshop");
      return true;
    },
  });
}
