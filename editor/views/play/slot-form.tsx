import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { freshKey } from "../../ui/fresh-key.ts";
import { type SaveListing, slotId, writeSave } from "../../storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useOneAtATime } from "../../ui/use-one-at-a-time.ts";
import type { RunningGame } from "../../game/running-game.ts";
import { usePlayProject } from "../../project/play-project.ts";

interface SlotFormProps {
  readonly game: RunningGame;
  /** Absent until they have been listed. */
  readonly saves: readonly SaveListing[] | undefined;
  /** Lists the saves again. A message says what went wrong. */
  readonly onChange: (message?: string) => Promise<void>;
}

/** Saves the running game to a slot. It asks first if that would drop a save for good. */
export function SlotForm({ game, saves, onChange }: SlotFormProps): JSX.Element {
  const { database } = usePlayProject();
  const [name, setName] = useState("");
  const [isAsking, setAsking] = useState(false);
  const slot = slotId(name.trim());
  const replaced = saves?.find(({ id }) => id === slot);
  const loss = replaced && lossOf(replaced);

  const save = useOneAtATime(async () => {
    const captured = await game.capture();
    if (!captured) return;
    void database.askForPersistence();
    const stamp = { writer: freshKey(), commands: 0 };
    const result = await writeSave(database, slot, captured, { stamp, after: replaced?.writer, name: name.trim() });
    setAsking(false);
    if (!result.ok) return onChange(`${result.message} Export the game to keep it.`);
    if (result.value === "overtaken") return onChange("Another tab has just changed that slot, so nothing was saved.");
    setName("");
    await onChange();
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (loss === undefined) save();
    else setAsking(true);
  };
  return (
    <>
      <form class="play-slot-form" onSubmit={submit}>
        <input
          class="field"
          aria-label="Slot name"
          placeholder="Name this moment"
          autofocus
          maxLength={60}
          value={name}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setAsking(false);
          }}
        />
        <Button type="submit" look="primary" disabled={name.trim() === "" || !saves}>
          {replaced ? "Replace slot" : "Save to slot"}
        </Button>
      </form>
      {isAsking && (
        <div class="play-slot-form play-slot-question">
          <p role="alert">{loss}</p>
          <Button look="danger" once onClick={save}>
            Replace anyway
          </Button>
          <Button onClick={() => setAsking(false)}>Keep</Button>
        </div>
      )}
    </>
  );
}

/** A slot keeps one save from before, so replacing it a second time drops the oldest. */
function lossOf({ summary, previous }: SaveListing): string | undefined {
  if (!summary) return "This slot cannot be read, and replacing it deletes it.";
  return (
    previous && `This slot will keep its save from turn ${summary.turn}, but lose the one from turn ${previous.turn}.`
  );
}
