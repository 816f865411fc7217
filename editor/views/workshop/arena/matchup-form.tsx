import { Square, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../../ui/button.tsx";
import { BuildForm } from "./build-form.tsx";
import { SideField } from "./side-field.tsx";
import { figure } from "./wording.ts";
import { useWorkshop } from "../state/context.ts";
import { type Arena, SERIES_LENGTHS } from "./arena.ts";
import { Select } from "../../../ui/select.tsx";

const LENGTH_OPTIONS = SERIES_LENGTHS.map((length) => ({ value: String(length), label: `${figure(length)} fights` }));

/** Who fights, and how often. */
export function MatchupForm({ arena }: { readonly arena: Arena }): JSX.Element {
  const { liveMods } = useWorkshop();
  const { runner, refightsOnEdit } = arena;
  const { fights, seed } = arena.form.value;
  const { isRunning } = runner;
  const submit = (event: Event): void => {
    event.preventDefault();
    arena.fight();
  };
  const chooseLength = (value: string): void =>
    arena.changeForm({ fights: SERIES_LENGTHS.find((length) => String(length) === value) ?? fights });
  // One button for both, so that the keyboard keeps its place.
  const press = (): void => (isRunning ? runner.cancel() : arena.fight());
  return (
    <form class="arena-matchup" aria-label="Matchup" onSubmit={submit}>
      <div class="arena-sides">
        <SideField arena={arena} side={0} />
        <SideField arena={arena} side={1} />
      </div>
      <BuildForm arena={arena} side={0} />
      <BuildForm arena={arena} side={1} />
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
        <Select label="How many fights" value={String(fights)} options={LENGTH_OPTIONS} onChoose={chooseLength} />
        <label>
          From seed
          <input
            class="field arena-short"
            value={seed}
            maxLength={100}
            onInput={({ currentTarget }) => arena.changeForm({ seed: currentTarget.value })}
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
