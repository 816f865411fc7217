import type { JSX } from "preact";
import { PLAYER } from "../../../../src/formats/stage/side.ts";
import { ARENA_LIMITS, type SideIndex } from "../../../../src/protocol/arena.ts";
import { bouts, card, changeCard, idsOf } from "./instance.ts";
import { sideName } from "./words.ts";

const MOST_OFFERED = 100;

export function setSide(side: SideIndex, text: string): void {
  const [left, right] = card.peek().sides;
  changeCard({ sides: side === 0 ? [text, right] : [left, text] });
}

/** A side as text, with completion of its last name. */
export function SideField({ side }: { readonly side: SideIndex }): JSX.Element {
  const text = card.value.sides[side];
  const refusal = bouts.refusal.value?.side === side ? bouts.refusal.value.refusal : undefined;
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
        onInput={({ currentTarget }) => setSide(side, currentTarget.value)}
      />
      <datalist id={`${id}-names`}>
        {completions(text).map((whole) => (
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

function completions(text: string): string[] {
  const start = Math.max(text.lastIndexOf(" "), text.lastIndexOf(",")) + 1;
  const [kept, typed] = [text.slice(0, start), text.slice(start)];
  const names = [PLAYER, ...idsOf("monster")].filter((name) => name.includes(typed) && name !== typed);
  return names.slice(0, MOST_OFFERED).map((name) => kept + name);
}
