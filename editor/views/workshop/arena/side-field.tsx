import type { JSX } from "preact";
import { PLAYER } from "../../../../src/formats/stage/side.ts";
import { ARENA_LIMITS, type SideIndex } from "../../../../src/protocol/arena.ts";
import { sideName } from "./wording.ts";
import { useWorkshop } from "../state/context.ts";
import type { Arena } from "./arena.ts";

const MOST_OFFERED = 100;

export interface SideProps {
  readonly arena: Arena;
  readonly side: SideIndex;
}

/** A side as text, with completion of its last name. */
export function SideField({ arena, side }: SideProps): JSX.Element {
  const { preview } = useWorkshop();
  const text = arena.form.value.sides[side];
  const refusal = arena.runner.refusal.value?.side === side ? arena.runner.refusal.value.refusal : undefined;
  const id = `arena-side-${side}`;
  return (
    <div class="arena-side" data-side={side}>
      <label for={id}>{sideName(side)} side</label>
      <input
        id={id}
        class="field"
        list={`${id}-names`}
        autocomplete="off"
        spellcheck={false}
        placeholder="3 kobold, goblin"
        maxLength={ARENA_LIMITS.text}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && `${id}-refusal`}
        value={text}
        onInput={({ currentTarget }) => arena.setSide(side, currentTarget.value)}
      />
      <datalist id={`${id}-names`}>
        {completions(text, preview.idsOf("monster")).map((whole) => (
          <option key={whole} value={whole} />
        ))}
      </datalist>
      {refusal && (
        <p id={`${id}-refusal`} class="tool-text" role="alert" data-severity="error">
          {refusal}
        </p>
      )}
    </div>
  );
}

function completions(text: string, monsters: readonly string[]): string[] {
  const start = Math.max(text.lastIndexOf(" "), text.lastIndexOf(",")) + 1;
  const [kept, typed] = [text.slice(0, start), text.slice(start)];
  const names = [PLAYER, ...monsters].filter((name) => name.includes(typed) && name !== typed);
  return names.slice(0, MOST_OFFERED).map((name) => kept + name);
}
