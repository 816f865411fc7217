import { Ellipsis, Map as MapIcon, Paintbrush } from "lucide-preact";
import type { JSX } from "preact";
import { linkOf } from "../../../project/drafts/received.ts";
import type { Source } from "../../../project/drafts/sources.ts";
import { Menu, type MenuItem } from "../../../ui/menu.tsx";
import type { Address, SubjectKind } from "../state/address.ts";
import { useMaps } from "../state/maps.ts";
import { definedInLua, filesOf } from "../state/mods.ts";

/** The head of the left pane: the switch between recipes and the painter, what to show, and what to do with it. */
export function SubjectHead({ actions }: { readonly actions: readonly MenuItem[] }): JSX.Element {
  const { route } = useMaps();
  const isPainting = route.address.value.kind === "vault";
  const label = isPainting ? "Vault" : "Recipe";
  return (
    <>
      <div class="pane-head">
        <div class="toggle-group maps-grow" role="group" aria-label="Design">
          <button type="button" aria-pressed={!isPainting} onClick={() => route.goBackTo("levels")}>
            <MapIcon aria-hidden="true" /> Recipes
          </button>
          <button type="button" aria-pressed={isPainting} onClick={() => route.goBackTo("painter")}>
            <Paintbrush aria-hidden="true" /> Painter
          </button>
        </div>
      </div>
      <div class="pane-head">
        <SubjectPicker label={label} kinds={isPainting ? ["vault"] : ["recipe", "branch"]} />
        <Menu label={`${label} actions`} icon={Ellipsis} items={actions} />
      </div>
    </>
  );
}

/** Every mod's recipes and branches, or its vaults. */
function SubjectPicker({ label, kinds }: { readonly label: string; readonly kinds: SubjectKind[] }): JSX.Element {
  const { levels, mods, project, route, subject } = useMaps();
  const added = levels.generator.content.value?.report.mods.flatMap(({ adds }) => adds) ?? [];
  const hidden = project.drafts.all.value.filter((draft) => !mods.usual.value.includes(draft));
  const groups = [...mods.usual.value, ...hidden].map((mod: Source) => ({
    key: mod.key,
    title: mod.readOnly ? mod.name : `${mod.name} (${linkOf(mod.key) ? "from a link" : "draft"})`,
    options: kinds.flatMap((kind) => {
      const isLoaded = mods.all.value.includes(mod);
      const loaded = added.filter((each) => isLoaded && each.kind === kind && each.id.startsWith(`${mod.name}:`));
      const needsKey = linkOf(mod.key) !== undefined || !mods.usual.value.includes(mod);
      const inLua = [...definedInLua(mod, kind), ...loaded.map(({ id }) => id.slice(mod.name.length + 1))];
      const names = new Set([...filesOf(mod, kind).keys(), ...(kind === "vault" ? [] : inLua)]);
      return [...names]
        .toSorted()
        .map((name) => ({ kind, id: `${mod.name}:${name}`, draft: needsKey ? mod.key : undefined }));
    }),
  }));
  const options = groups.flatMap((group) => group.options);
  const valueOf = ({ kind, id, draft }: Address): string => `${kind} ${id} ${draft ?? ""}`.trim();
  const { kind: shownKind, id: shownId } = route.address.value;
  const own = groups.find(({ key }) => key === subject.value?.mod.key)?.options;
  const chosen = valueOf(own?.find(({ kind, id }) => kind === shownKind && id === shownId) ?? route.address.value);
  const choose = (value: string): void => {
    const option = options.find((each) => valueOf(each) === value);
    if (option) route.go(option);
  };
  return (
    <select class="field" aria-label={label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
      {!options.some((option) => valueOf(option) === chosen) && <option value={chosen}>Choose one…</option>}
      {groups
        .filter((group) => group.options.length > 0)
        .map((group) => (
          <optgroup key={group.key} label={group.title}>
            {group.options.map((option) => (
              <option key={valueOf(option)} value={valueOf(option)}>
                {option.kind === "branch" ? `${option.id} (branch)` : option.id}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}
