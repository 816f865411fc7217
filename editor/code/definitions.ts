import { editor, languages, Range } from "monaco-editor/editor";
import { definitionAt } from "./language/hover.ts";
import { navigate, route } from "../ui/route.ts";
import { openFile } from "../project/drafts/workspace.ts";
import { documentFor, fileOfModel } from "./documents.ts";
import { knowledgeOf, sourceSeenFrom } from "./knowing.ts";

/** Go to definition, into any file of any mod that the Workshop can show. */
export function registerDefinitions(): void {
  languages.registerDefinitionProvider("lua", {
    async provideDefinition(model, position) {
      const [source, offset, from] = [model.getValue(), model.getOffsetAt(position), fileOfModel(model)];
      const known = await knowledgeOf(model);
      const origin = known && (await definitionAt(known, source, offset));
      const mod = origin && from && sourceSeenFrom(from, origin.mod);
      const target = mod && documentFor({ source: mod.key, path: origin.file })?.model;
      if (!target) return undefined;
      const line = Math.min(Math.max(origin.line, 1), target.getLineCount());
      const column = target.getLineFirstNonWhitespaceColumn(line) || 1;
      return { uri: target.uri, range: new Range(line, column, line, column) };
    },
  });

  editor.registerEditorOpener({
    openCodeEditor(from, uri, place) {
      const model = editor.getModel(uri);
      const file = fileOfModel(model);
      // Within one file Monaco moves the cursor by itself.
      if (!file || model === from.getModel()) return false;
      openFile(file, {
        line: place && ("lineNumber" in place ? place.lineNumber : place.startLineNumber),
        focus: true,
      });
      if (route.peek().view !== "workshop") navigate("workshop");
      return true;
    },
  });
}
