import { Copy, FilePlus, FolderOpen, History, Paintbrush, Route, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../../ui/button.tsx";
import { pickFiles } from "../../../ui/chosen-files.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Splitter } from "../../../ui/splitter.tsx";
import { SubjectHead } from "../components/subject-head.tsx";
import { Tabs } from "../components/tabs.tsx";
import { TextBox } from "../components/text-box.tsx";
import { copyOfLevel } from "../state/copying.ts";
import { type Maps, useMaps } from "../state/maps.ts";
import { importFiles } from "../state/importing.ts";
import type { Subject } from "../state/subject.ts";
import { newFromLevel } from "../vault/new-vaults.ts";
import { paintSample, sampleOf } from "../vault/samples.ts";
import { LuaPane } from "./lua-pane.tsx";
import { RecipeForm } from "./recipe-form.tsx";

const NEW_TEXT = "# Paste a recipe over this, or use the form.\nlayoutstyle rogue\nxsize 60\nysize 34\n";
const NEW_RECIPE = { title: "New recipe", kind: "recipe", name: "level", text: NEW_TEXT } as const;
const TABS = ["Recipe text", "Layout's Lua"] as const;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

export function RecipePane(): JSX.Element {
  const maps = useMaps();
  const [shown, map] = [maps.subject.value, maps.levels.currentMap.value];
  const open = (): void => void pickFiles({ multiple: true }).then((files) => importFiles(maps, files));
  const trace = (): unknown => shown && map && (maps.newFile.value = newFromLevel(shown, map));
  const items = [
    { label: "New recipe…", icon: FilePlus, run: () => (maps.newFile.value = NEW_RECIPE) },
    { label: "Open files…", icon: FolderOpen, run: open },
    {
      label: "Copy to a draft…",
      icon: Copy,
      disabled: !shown?.file && !map,
      run: () => shown && copy(maps, shown),
    },
    { label: "Paint over this level…", icon: Paintbrush, disabled: !map, run: trace },
    ...(shown?.trial?.setAside.current.value ?? []).map(({ at, text }, index) => ({
      label: `Restore ${index + 1}: ${WHEN.format(at)}`,
      icon: History,
      run: () => shown?.trial?.replace(text),
    })),
  ];
  return (
    <section class="pane" aria-label="Recipe">
      <SubjectHead actions={items} />
      {shown && <Editors shown={shown} />}
    </section>
  );
}

function Editors({ shown }: { readonly shown: Subject }): JSX.Element {
  const maps = useMaps();
  const showsLua = maps.lua.isOpen;
  const { mod, file, isTrial, trial } = shown;
  const problems = file ? maps.levels.problemsIn(mod.name, file.path) : [];
  const sample = sampleOf(maps);
  const height = showsLua.value ? maps.sizes.luaHeight : maps.sizes.textHeight;
  return (
    <div class="maps-editors" style={{ "--lower": `${height.value}%` }}>
      <div class="pane">
        {sample && (
          <div class="maps-trial">
            <p class="maps-grow truncated">Drawn from {sample.id}</p>
            <Button look="quiet" icon={Paintbrush} once onClick={() => paintSample(maps, shown, sample)}>
              Paint the sample
            </Button>
          </div>
        )}
        {file ? <RecipeForm key={shown.id} text={file.text} problems={problems} /> : <NoFile shown={shown} />}
      </div>
      <Splitter label="Height of the text" side="bottom" size={height} min={12} max={90} />
      <Tabs
        label="Source"
        names={TABS}
        shown={TABS[showsLua.value ? 1 : 0]}
        onShow={(name) => (showsLua.value = name === TABS[1])}
      >
        {showsLua.value ? (
          <LuaPane subject={shown} />
        ) : (
          <TextBox
            label="Recipe text"
            text={file?.text ?? maps.levels.outcome.value?.recipeText ?? ""}
            problems={problems}
            onText={file && ((text) => maps.setText(text))}
          />
        )}
        {isTrial && !showsLua.value && (
          <div class="maps-trial">
            <p class="maps-grow">Your changes, kept in this browser</p>
            <Button look="quiet" icon={Undo2} once onClick={() => trial?.revert()}>
              Revert
            </Button>
          </div>
        )}
      </Tabs>
    </div>
  );
}

function NoFile({ shown }: { readonly shown: Subject }): JSX.Element {
  const maps = useMaps();
  if (shown.kind === "branch") {
    return (
      <EmptyState icon={Route} title="A branch">
        It joins several recipes into one chain. Step through its levels, or choose a recipe to change it.
      </EmptyState>
    );
  }
  const action = maps.levels.outcome.value?.recipeText !== undefined && (
    <Button disabled={!maps.levels.currentMap.value} onClick={() => copy(maps, shown)}>
      Copy to a draft
    </Button>
  );
  return (
    <EmptyState title="This recipe has no file" actions={action}>
      The form works on recipe files. One that Lua defines can be copied to a file.
    </EmptyState>
  );
}

function copy(maps: Maps, shown: Subject): void {
  const level = copyOfLevel(maps, shown);
  if (level)
    maps.newFile.value = { title: "Copy this recipe", kind: "recipe", name: level.name, text: "", copy: level };
}
