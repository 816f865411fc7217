import wasm from "@johnnymorganz/stylua/stylua_lib_bg.wasm?url";
import { languages } from "monaco-editor/editor";
import { parseLua } from "../../src/formats/lua/lua-parser.ts";
import { notify } from "../ui/notices.tsx";
import { messageOf } from "../ui/error-message.ts";

/** StyLua is larger than the rest of the editor, so it is fetched when it is first used. */
export function registerFormatting(): void {
  languages.registerDocumentFormattingEditProvider("lua", {
    async provideDocumentFormattingEdits(model) {
      const [source, range] = [model.getValue(), model.getFullModelRange()];
      const { error } = parseLua(source);
      if (error) return refuse(`Line ${model.getPositionAt(error.start).lineNumber} does not parse: ${error.message}.`);
      try {
        const { formatLua } = await import("./language/formatter.ts");
        return [{ range, text: await formatLua(source, wasm) }];
      } catch (failure) {
        return refuse(messageOf(failure));
      }
    },
  });
}

function refuse(reason: string): [] {
  notify({ tone: "error", topic: "format", text: `The file was not formatted. ${reason}` });
  return [];
}
