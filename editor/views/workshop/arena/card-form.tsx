import { Square, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../../ui/button.tsx";
import { BuildForm } from "./build-form.tsx";
import { bouts, card, changeCard, fight, refightsOnEdit, SERIES_LENGTHS } from "./instance.ts";
import { liveMods } from "../live-mods.ts";
import { SideField } from "./side-field.tsx";
import { figure } from "./words.ts";

/** Who fights, and how often. */
export function CardForm(): JSX.Element {
  const { fights, seed } = card.value;
  const { isRunning } = bouts;
  const submit = (event: Event): void => {
    event.preventDefault();
    fight();
  };
  // One button for both, so that the keyboard keeps its place.
  const press = (): void => (isRunning ? bouts.cancel() : fight());
  return (
    <form class="arena-card" aria-label="Matchup" onSubmit={submit}>
      <div class="arena-sides">
        <SideField side={0} />
        <SideField side={1} />
      </div>
      <BuildForm side={0} />
      <BuildForm side={1} />
      <div class="arena-row">
        <Button
          look={isRunning ? "plain" : "primary"}
          icon={isRunning ? Square : Swords}
          disabled={!isRunning && !liveMods.value}
          once
          onClick={press}
        >
          {isRunning ? "Cancel" : "Fight"}
        </Button>
        <select
          class="field"
          aria-label="How many fights"
          value={fights}
          onChange={({ currentTarget }) =>
            changeCard({ fights: SERIES_LENGTHS[currentTarget.selectedIndex] ?? fights })
          }
        >
          {SERIES_LENGTHS.map((length) => (
            <option key={length} value={length}>
              {figure(length)} fights
            </option>
          ))}
        </select>
        <label>
          From seed
          <input
            class="field arena-short"
            value={seed}
            maxLength={100}
            onInput={({ currentTarget }) => changeCard({ seed: currentTarget.value })}
          />
        </label>
        <label>
          <input
            type="checkbox"
            checked={refightsOnEdit.value}
            onChange={({ currentTarget }) => (refightsOnEdit.value = currentTarget.checked)}
          />
          Again after each edit
        </label>
        {/* Enter in a field submits only a form that has such a button. */}
        <button type="submit" hidden />
      </div>
    </form>
  );
}
