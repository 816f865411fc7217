import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fight } from "../../../../src/protocol/arena.ts";
import { Button } from "../../../ui/button.tsx";
import { counted } from "../../../ui/counted.ts";
import { Select } from "../../../ui/select.tsx";
import type { SeriesResult } from "./series-runner.ts";
import { figure, sideName } from "./wording.ts";
import type { Arena } from "./arena.ts";

const PAGE = 24;

const VIEWS: Readonly<Record<string, (fights: readonly Fight[]) => readonly Fight[]>> = {
  "In order": (fights) => fights,
  "Left wins": (fights) => fights.filter(({ winner }) => winner === 0),
  "Right wins": (fights) => fights.filter(({ winner }) => winner === 1),
  Draws: (fights) => fights.filter(({ winner }) => winner === undefined),
  "Longest first": (fights) => fights.toSorted((a, b) => b.turns - a.turns),
  "Shortest first": (fights) => fights.toSorted((a, b) => a.turns - b.turns),
  "With problems": (fights) => fights.filter(({ problems }) => problems.length > 0),
};

export function FightList({ arena, result }: { readonly arena: Arena; readonly result: SeriesResult }): JSX.Element {
  const [view, setView] = useState("In order");
  const [shown, setShown] = useState(PAGE);
  const fights = VIEWS[view]?.(result.fights) ?? [];
  const chooseView = (name: string): void => {
    setView(name);
    setShown(PAGE);
  };
  return (
    <div class="arena-fights">
      <div class="arena-row">
        <p>
          <b>Fights</b> {arena.isStale.value ? "are watched under the edited mod, and may end differently" : "to watch"}
        </p>
        <Select label="Which fights" value={view} options={Object.keys(VIEWS)} onChoose={chooseView} />
      </div>
      {fights.length === 0 && <p class="arena-key">There are none.</p>}
      <ul aria-label="Fights">
        {fights.slice(0, shown).map((fight) => (
          <li key={fight.index} data-side={fight.winner}>
            <button type="button" aria-current={fight === arena.watched.value} onClick={() => arena.watch(fight)}>
              <Play aria-hidden="true" />
              <b>Fight {fight.index + 1}</b> {describe(fight)}
            </button>
          </li>
        ))}
      </ul>
      {fights.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 2)}>
          Show more of the {figure(fights.length)}
        </Button>
      )}
    </div>
  );
}

function describe({ winner, turns, health }: Fight): string {
  const length = counted(turns, "turn");
  if (winner === undefined) return `Drawn after ${length}`;
  return `${sideName(winner)} wins in ${length}, with ${figure(health[winner])} health`;
}
