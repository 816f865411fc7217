import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bearing, condition, playerOf } from "../../../../src/controls/description.ts";
import type { EntityView, MapView } from "../../../../src/protocol/frame.ts";
import { LookPicture } from "../../../render/look-picture.tsx";
import { Glyph } from "../../../render/text.tsx";
import { Button } from "../../../ui/button.tsx";
import { useAnswer } from "../components/use-answer.ts";
import { useWorkshop } from "../state/context.ts";
import { Select } from "../../../ui/select.tsx";

const MOST_LISTED = 30;

/** The map in words: who and what is on the level, nearest first. */
export function Roster(): JSX.Element {
  const map = useWorkshop().preview.frame.value?.map;
  return map ? <Things map={map} /> : <OffMapEntities />;
}

/** For a game that has no map. */
function OffMapEntities(): JSX.Element {
  const { selection } = useWorkshop();
  const entities = useAnswer((studio) => studio.entities()) ?? [];
  return (
    <ul class="roster" aria-label="In this world">
      {entities.slice(0, MOST_LISTED).map(({ id, name, glyph, colour }) => (
        <li key={id}>
          <button type="button" onClick={() => selection.select(id)}>
            <Glyph glyph={glyph} colour={colour} />
            <span class="roster-name">{name}</span> <span>#{id}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Things({ map }: { readonly map: MapView }): JSX.Element {
  const { selection } = useWorkshop();
  const from = playerOf(map) ?? { x: 0, y: 0 };
  const distance = ({ x, y }: EntityView): number => Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
  const things = map.entities
    .filter((thing) => thing.id !== map.player && (thing.health || thing.kind === "corpse"))
    .sort((a, b) => distance(a) - distance(b) || a.id - b.id);
  if (things.length === 0)
    return <p class="roster-note">No monsters and no corpses. Summon one to see what it does.</p>;
  return (
    <ul class="roster" aria-label="On this level">
      {things.slice(0, MOST_LISTED).map((thing) => (
        <li key={thing.id}>
          <button
            type="button"
            title={thing.definition}
            onClick={() => selection.select(thing.id, thing.health !== undefined)}
          >
            <LookPicture entity={thing} />
            <span class="roster-name">{thing.name}</span> <span>{bearing(from, thing)}</span>{" "}
            <span>{condition(thing)}</span>
            {thing.health && (
              <meter aria-hidden="true" value={Number(thing.health.hp)} max={Number(thing.health.max)} />
            )}
          </button>
        </li>
      ))}
      {things.length > MOST_LISTED && <li class="roster-note">and {things.length - MOST_LISTED} more</li>}
    </ul>
  );
}

export function Summoner(): JSX.Element {
  const { preview, pacer } = useWorkshop();
  const [chosen, setChosen] = useState<string>();
  const monsters = preview.idsOf("monster");
  const monster = monsters.find((id) => id === chosen) ?? monsters[0];
  const summon = (): void => {
    if (monster) void preview.command({ type: "summon", monster }).then(() => pacer.show());
  };
  return (
    <>
      <Select class="watch-choice" label="Monster" value={monster} options={monsters} onChoose={setChosen} />
      <Button icon={Plus} disabled={!monster} onClick={summon}>
        Summon
      </Button>
    </>
  );
}
