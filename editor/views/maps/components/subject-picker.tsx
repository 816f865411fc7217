import type { JSX } from "preact";
import type { SubjectKind } from "../state/address.ts";
import { useMaps } from "../state/context.ts";
import { definedInLua, filesOf } from "../state/mods.ts";

interface SubjectPickerProps {
  readonly label: string;
  readonly kinds: readonly SubjectKind[];
}

/** A menu of every mod's recipes and branches, or of its vaults. */
export function SubjectPicker({ label, kinds }: SubjectPickerProps): JSX.Element {
  const { levels, mods, route } = useMaps();
  const added = levels.generator.content.value?.report.mods.flatMap(({ adds }) => adds) ?? [];
  const groups = mods.all.value.map((mod) => ({
    title: mod.readOnly ? mod.name : `${mod.name} (draft)`,
    options: kinds.flatMap((kind) => {
      const loaded = added.filter((each) => each.kind === kind && each.id.startsWith(`${mod.name}:`));
      const inLua = [...definedInLua(mod, kind), ...loaded.map(({ id }) => id.slice(mod.name.length + 1))];
      const names = new Set([...filesOf(mod, kind).keys(), ...(kind === "vault" ? [] : inLua)]);
      return [...names].toSorted().map((name) => ({ kind, id: `${mod.name}:${name}` }));
    }),
  }));
  const options = groups.flatMap((group) => group.options);
  const valueOf = ({ kind, id }: (typeof options)[number]): string => `${kind} ${id}`;
  const chosen = valueOf(route.address.value);
  const choose = (value: string): void => {
    const option = options.find((each) => valueOf(each) === value);
    if (option) route.go(option);
  };
  return (
    <select
      class="field maps-grow"
      aria-label={label}
      value={chosen}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {!options.some((option) => valueOf(option) === chosen) && <option value={chosen}>Choose one…</option>}
      {groups
        .filter((group) => group.options.length > 0)
        .map((group) => (
          <optgroup key={group.title} label={group.title}>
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
