import { FileCode, GitFork, Lock } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { SimulationClient } from "../../../../worker/client.ts";
import { CodeEditor } from "../../../code/code-editor.tsx";
import type { EditorHost } from "../../../code/editor-host.ts";
import type { Knowledge } from "../../../code/language/cursor.ts";
import { fileText } from "../../../project/drafts/sources.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { copyMod } from "../state/copying.ts";
import { type Maps, useMaps } from "../state/maps.ts";
import { loadChoice } from "../state/mods.ts";
import type { Subject } from "../state/subject.ts";
import { canFork, forkLayout } from "./fork.ts";

/** The Lua of the layout, or whichever file a step or a problem pointed to. */
export function LuaPane({ subject }: { readonly subject: Subject }): JSX.Element {
  const maps = useMaps();
  const { levels, mods } = maps;
  const { askedLine, layout } = maps.lua;
  const host = useMemo(() => createEditorHost(maps), []);
  useEffect(() => host.close, []);
  const origin =
    askedLine.value ?? layout.value?.origin ?? levels.problems.value.find(({ file }) => file.endsWith(".lua"));
  const [file, mod] = [origin && mods.fileAt(origin), origin && mods.named(origin.mod)];
  // A layout's own line moves as its file is typed in, and the cursor must not follow that.
  const visit = useMemo(() => file && { file, line: origin?.line }, [askedLine.value, file?.source, file?.path]);
  if (!origin || !file || !mod) {
    return (
      <EmptyState icon={FileCode} title="No layout to show">
        Choose a layout above, and its Lua appears here.
      </EmptyState>
    );
  }
  const lua = fileText(mod, file.path);
  return (
    <>
      <div class="code-read-only">
        {mod.readOnly && <Lock role="img" aria-hidden="false" aria-label="Read-only" />}
        <p>
          {mod.name}/{file.path}
        </p>
        {mod.readOnly &&
          (canFork(lua) ? (
            <Button icon={GitFork} once onClick={() => forkLayout(maps, lua, subject)}>
              Fork to edit
            </Button>
          ) : (
            <Button icon={GitFork} once onClick={() => copyMod(maps, mod)}>
              Copy {mod.name} to a draft
            </Button>
          ))}
      </div>
      <CodeEditor file={file} host={host} problems={levels.problemsIn(mod.name, file.path)} visit={visit} />
    </>
  );
}

/** Completion comes from a simulation of its own, which starts when it is first asked. */
function createEditorHost({ levels, mods }: Maps): EditorHost & { readonly close: () => void } {
  const client = new SimulationClient(() => undefined);
  let known: Promise<Knowledge | undefined> | undefined;
  const learn = async (): Promise<Knowledge | undefined> => {
    const design = levels.generator.lastGood.peek()?.job.design ?? levels.design.peek();
    if (design) await loadChoice(design.mods, async (set) => ({ report: await client.check(set) }));
    return { api: await client.declarations(), definitions: (kind) => client.definitions(kind).catch(() => []) };
  };
  return {
    knowledge: () => (known ??= learn().catch(() => undefined)),
    sourceNamed: (name) => mods.named(name),
    close: () => client.close(),
  };
}
