import { Copy, Ellipsis, FilePlus, FolderOpen, History, Paintbrush, Route, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import * as z from "zod/mini";
import { setRecipeKey } from "../../../../src/formats/recipe/recipe.ts";
import { Button } from "../../../ui/button.tsx";
import { pickFiles } from "../../../ui/chosen-files.ts";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { remembered } from "../../../ui/remembered.ts";
import { Splitter } from "../../../ui/splitter.tsx";
import { currentMap, generator, problemsIn } from "../state/design.ts";
import { TextBox } from "../../../forms/text-box.tsx";
import { importFiles } from "../state/importing.ts";
import { paintLevel } from "../vault/new-vaults.ts";
import { saving } from "../components/save-dialog.tsx";
import { SideSwitch } from "../components/side-switch.tsx";
import { SubjectPicker } from "../components/subject-picker.tsx";
import { setText, type Subject, subject } from "../state/subject.ts";
import { Tabs } from "../components/tabs.tsx";
import { LuaPane } from "./lua-pane.tsx";
import { showsLua } from "../state/lua-location.ts";
import { RecipeForm } from "./recipe-form.tsx";

const NEW_RECIPE = "# Paste a recipe over this, or use the form.\nlayoutstyle rogue\nxsize 60\nysize 34\n";
const TABS = ["Recipe text", "Layout's Lua"] as const;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});

const textHeight = remembered("maps/text-height", z.number(), 36);
const luaHeight = remembered("maps/lua-height", z.number(), 72);

export function RecipePane(): JSX.Element {
  const shown = subject.value;
  const map = currentMap.value;
  const items = [
    {
      label: "New recipe…",
      icon: FilePlus,
      run: () => (saving.value = { title: "New recipe", kind: "recipe", name: "level", text: NEW_RECIPE }),
    },
    { label: "Open files…", icon: FolderOpen, run: () => void pickFiles({ multiple: true }).then(importFiles) },
    { label: "Copy to a draft…", icon: Copy, disabled: shown?.kind !== "recipe", run: () => shown && copy(shown) },
    {
      label: "Paint over this level…",
      icon: Paintbrush,
      disabled: !map,
      run: () => shown && map && paintLevel(shown, map),
    },
    ...(shown?.trial?.setAside.value ?? []).map(({ at, text }, index) => ({
      label: `Restore ${index + 1}: ${WHEN.format(at)}`,
      icon: History,
      run: () => shown?.trial?.replace(text),
    })),
  ];
  return (
    <section class="maps-pane" aria-label="Recipe">
      <SideSwitch />
      <div class="pane-head">
        <SubjectPicker label="Recipe" kinds={["recipe", "branch"]} />
        <Menu label="Recipe actions" icon={Ellipsis} items={items} />
      </div>
      {shown && <Editors shown={shown} />}
    </section>
  );
}

function Editors({ shown }: { readonly shown: Subject }): JSX.Element {
  const { mod, file, isTrial, trial } = shown;
  const problems = file ? problemsIn(mod.name, file.path) : [];
  const height = showsLua.value ? luaHeight : textHeight;
  return (
    <div class="maps-editors" style={{ "--lower": `${height.value}%` }}>
      <div class="maps-pane">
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
            text={file?.text ?? textOfDefinition(shown)}
            problems={problems}
            onText={file && setText}
          />
        )}
        {isTrial && !showsLua.value && (
          <div class="maps-trial">
            <p>Your changes, kept in this browser</p>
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
  if (shown.kind === "branch") {
    return (
      <EmptyState icon={Route} title="A branch">
        It joins several recipes into one chain. Step through its levels, or choose a recipe to change it.
      </EmptyState>
    );
  }
  const action = textOfDefinition(shown) !== "" && <Button onClick={() => copy(shown)}>Copy to a draft</Button>;
  return (
    <EmptyState title="This recipe has no file" actions={action}>
      The form works on recipe files. One that Lua defines can be copied to a file.
    </EmptyState>
  );
}

function copy(shown: Subject): void {
  const text = shown.file?.text ?? textOfDefinition(shown);
  saving.value = { title: "Copy this recipe", kind: "recipe", name: shown.name, text, drawsOn: shown.mod.name };
}

function textOfDefinition({ kind, id }: Subject): string {
  const fields =
    generator.content.value?.definitions.find((each) => each.kind === kind && each.id === id)?.fields ?? {};
  const params = typeof fields.params === "object" ? Object.entries(fields.params ?? {}) : [];
  return [...Object.entries(fields), ...params].reduce(
    (text, [key, value]) => (typeof value === "object" ? text : setRecipeKey(text, key, value)),
    "",
  );
}
