import type { Signal } from "@preact/signals";
import { AudioLines, FileVolume, Plus } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ID_RULE, isId } from "../../../../src/formats/mod/id.ts";
import type { FileAddress } from "../../../project/drafts/file-address.ts";
import { Buffers } from "../../../render/sound/buffers.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { firstFree } from "../../../ui/first-free.ts";
import { useAwaited } from "../../../ui/use-awaited.ts";
import { type Catalogue, loadCatalogue } from "../bestiary/catalogue.ts";
import { NameDialog } from "../components/name-dialog.tsx";
import type { Workshop } from "../state/workshop.ts";
import { SoundEditor } from "./sound-editor.tsx";
import { type Entry, entriesOf, findEntry, soundFor, type Values } from "./sound-list.ts";
import { saveSound, writeDefinition } from "./sound-writing.ts";
import { Trials } from "./trials.ts";
import { PRESETS } from "./variations.ts";
import "./sounds.css";

/** The loaded sounds, and the editor of the chosen one. */
export function createSoundsPane(workshop: Workshop, chosen: Signal<string | FileAddress | undefined>): ComponentType {
  const { project, preview } = workshop;
  const [trials, buffers] = [new Trials(), new Buffers()];

  function play(entry: Entry): void {
    preview.speaker.stop();
    preview.playSounds([{ type: "sound", ...soundFor(entry, trials.fields(entry)), loudness: 1, pan: 0 }]);
  }

  function define({ kind, words }: Catalogue, wanted: string, values: Values, from?: Entry): void {
    const isTaken = (name: string): boolean => words.find(kind.name, `${words.mod}:${name}`) !== undefined;
    const write = (name: string): void => {
      const id = `${words.mod}:${name}`;
      if (!saveSound(workshop, id, (files) => writeDefinition(files, name, kind.fields, values))) return;
      if (from) trials.discard(from);
      chosen.value = id;
    };
    workshop.modal.value = (
      <NameDialog
        title="New sound"
        label="Id"
        initial={firstFree(wanted, isTaken)}
        verb="Add to init.lua"
        hint={(name) => `Play it with play_sound("${name}"), or entity:play_sound("${name}").`}
        problem={(name) =>
          isTaken(name) ? "This mod has that sound." : isId(name) ? undefined : `An id is ${ID_RULE}.`
        }
        onName={write}
      />
    );
  }

  function Sounds({ listed }: { readonly listed: Catalogue }): JSX.Element {
    const entries = useMemo(() => entriesOf(listed), [listed]);
    const entry = findEntry(entries, chosen.value, ({ source }) => project.sources.find(source)?.name) ?? entries[0];
    const id = entry?.definition?.id;
    const catalogue = useAwaited(() => loadCatalogue(preview, "sound", id), [listed, id]) ?? listed;
    const list = useRef<HTMLUListElement>(null);
    useEffect(
      () => void list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
      [entry?.key],
    );
    const isLocked = listed.loaded?.key !== workshop.draftKey.value || workshop.isBroken.value;
    const add = (
      <Button icon={Plus} disabled={isLocked} onClick={() => define(listed, "sound", { ...PRESETS["Coin"] })}>
        New sound…
      </Button>
    );
    if (!entry) {
      return (
        <EmptyState icon={AudioLines} title="No sound is loaded" actions={add}>
          Make one with the synthesiser, or drop a WAV, OGG, MP3 or FLAC on the editor.
        </EmptyState>
      );
    }
    const choose = (each: Entry): void => {
      chosen.value = each.key;
      play(each);
    };
    return (
      <div class="sounds">
        <div class="sound-list">
          {add}
          <ul ref={list} class="scrolls" aria-label="Sounds">
            {entries.map((each) => (
              <li key={each.key}>
                <button type="button" aria-current={each === entry || undefined} onClick={() => choose(each)}>
                  {each.fields["file"] ? <FileVolume aria-hidden="true" /> : <AudioLines aria-hidden="true" />}
                  <span>{each.key}</span>
                  {trials.isChanged(each) && <i>unsaved</i>}
                </button>
              </li>
            ))}
          </ul>
        </div>
        <div class="scrolls">
          {isLocked && <p class="tool-note">Saving waits until the draft loads.</p>}
          <SoundEditor
            catalogue={catalogue}
            entry={entry}
            trials={trials}
            buffers={buffers}
            isLocked={isLocked}
            onPlay={() => play(entry)}
            onDefine={(values) => define(listed, entry.name, values, entry)}
          />
        </div>
      </div>
    );
  }

  return function SoundsPane() {
    const listed = useAwaited(() => loadCatalogue(preview, "sound", undefined), [preview.running.value]);
    if (listed) return <Sounds listed={listed} />;
    return <EmptyState icon={AudioLines} title="Sounds are listed once the preview is running" />;
  };
}
