import type { JSX } from "preact";
import { useAnswer } from "../components/use-answer.ts";
import { useWorkshop } from "../state/context.ts";

const MOST_OFFERED = 300;

/** Chooses any entity: one on the level, or one that is on none, as those that are carried are. */
export function EntityPicker(): JSX.Element {
  const { preview, selection } = useWorkshop();
  const isInspecting = selection.tab.value === "Inspect";
  const map = preview.frame.value?.map;
  const elsewhere = useAnswer(isInspecting || !map ? (studio) => studio.entities() : undefined) ?? [];
  const here = (map?.entities ?? []).filter(({ health }) => isInspecting || health).toReversed();
  const id = selection.entity.value;
  const offered = [...here, ...elsewhere].filter((each, index) => index < MOST_OFFERED || each.id === id);
  return (
    <select
      class="field watch-choice"
      aria-label="Entity"
      value={id ?? ""}
      onChange={({ currentTarget: { value } }) => selection.select(value === "" ? undefined : Number(value))}
    >
      <option value="">{isInspecting ? "The mods' state" : "Choose…"}</option>
      {id !== undefined && !offered.some((each) => each.id === id) && <option value={id}>Entity #{id}</option>}
      {offered.map((each) => (
        <option key={each.id} value={each.id}>{`${each.name} #${each.id}`}</option>
      ))}
    </select>
  );
}
