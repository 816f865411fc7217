import { Dices, Play, Save, Undo2, VolumeX } from "lucide-preact";
import type { JSX } from "preact";
import { type Synth, synthOf } from "../../../../src/protocol/sound.ts";
import { soundProblem } from "../../../../src/formats/sound/sound-file.ts";
import type { Buffers } from "../../../render/sound/buffers.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Select } from "../../../ui/select.tsx";
import { useAwaited } from "../../../ui/use-awaited.ts";
import type { Catalogue } from "../bestiary/catalogue.ts";
import { OriginLink } from "../components/origin-link.tsx";
import { useWorkshop } from "../state/context.ts";
import { defaultsOf, type Entry, soundFor, subjectOf, type Values } from "./sound-list.ts";
import { SoundSliders } from "./sound-sliders.tsx";
import { saveSound, writeFields } from "./sound-writing.ts";
import type { Trials } from "./trials.ts";
import { PRESETS, varied } from "./variations.ts";
import { Waveform } from "./waveform.tsx";

interface SoundEditorProps {
  readonly catalogue: Catalogue;
  readonly entry: Entry;
  readonly trials: Trials;
  readonly buffers: Buffers;
  /** The draft does not load, so what is shown may be behind its text. */
  readonly isLocked: boolean;
  readonly onPlay: () => void;
  readonly onDefine: (values: Values) => void;
}

const OF_EVERY_SOUND = ["volume", "range", "pitch_variation"];

/** One sound, with the changes that are being tried on it. */
export function SoundEditor(props: SoundEditorProps): JSX.Element {
  const { catalogue, entry, trials, buffers, isLocked, onPlay, onDefine } = props;
  const workshop = useWorkshop();
  const [{ kind }, { volume }] = [catalogue, workshop.project];
  const [fields, changes, subject] = [trials.fields(entry), trials.changes(entry), subjectOf(catalogue, entry)];
  const sound = soundFor(entry, fields);
  const file = "path" in sound.source ? sound.source.path : undefined;
  const mods = workshop.preview.running.value?.mods ?? [];
  const bytes = mods.find(({ name }) => name === entry.mod)?.files.get(file ?? "");
  const loaded = useAwaited(async () => {
    const { buffer, problem } = await buffers.load(sound, mods);
    if (problem) workshop.preview.output.ran([problem]);
    return { buffer, fault: buffer ? undefined : (problem?.message ?? faultOf(file, bytes)) };
  }, [JSON.stringify(sound.source), bytes]);

  const plain = synthOf(defaultsOf(catalogue) as unknown as Synth);
  const names = [...(file === undefined ? Object.keys(plain) : []), ...OF_EVERY_SOUND];
  const schemas = Object.fromEntries(Object.entries(kind.fields).filter(([name]) => names.includes(name)));
  const attempt = (values: Values): void => {
    trials.change(entry, values);
    onPlay();
  };
  const save = (): void => {
    if (subject && saveSound(workshop, entry.key, (files) => writeFields(files, subject, schemas, changes)))
      trials.markSaved(entry);
  };
  const copied = Object.entries(fields).filter(([name]) => names.includes(name) || name === "file");
  return (
    <div class="sound-editor" role="group" aria-label={entry.key}>
      <div class="sound-head">
        <h2>{entry.key}</h2>
        {entry.definition ? (
          <OriginLink origin={entry.definition.origin} />
        ) : (
          <p class="faint">No sound plays it yet.</p>
        )}
        <div class="sound-saving">
          {entry.definition && (
            <Button icon={Save} disabled={isLocked || !subject || !trials.isChanged(entry)} onClick={save}>
              Save
            </Button>
          )}
          {/* A definition can name only the files of its own mod. */}
          {(file === undefined || entry.mod === catalogue.words.mod) && (
            <Button disabled={isLocked} onClick={() => onDefine(Object.fromEntries(copied))}>
              {entry.definition ? "Save as new…" : "Define a sound…"}
            </Button>
          )}
        </div>
      </div>
      <div class="sound-actions">
        <Button look="primary" icon={Play} onClick={onPlay}>
          Play
        </Button>
        {file === undefined && (
          <>
            <Button icon={Dices} onClick={() => attempt(varied(fields, kind.fields))}>
              Vary
            </Button>
            <Select
              label="Preset"
              none="Preset…"
              value=""
              options={Object.keys(PRESETS)}
              onChoose={(name) => name in PRESETS && attempt({ ...plain, ...PRESETS[name] })}
            />
          </>
        )}
        <IconButton
          icon={Undo2}
          label="Go back one change"
          disabled={!trials.canGoBack(entry)}
          onClick={() => {
            trials.goBack(entry);
            onPlay();
          }}
        />
        {entry.definition && (
          <Button look="quiet" disabled={!trials.isChanged(entry)} onClick={() => trials.discard(entry)}>
            Discard
          </Button>
        )}
        {volume.isMuted.value && (
          <Button icon={VolumeX} onClick={() => (volume.isMuted.value = false)}>
            Unmute
          </Button>
        )}
      </div>
      {loaded?.fault ? (
        <p data-severity="warning" role="status">
          {loaded.fault}
        </p>
      ) : (
        <Waveform buffer={loaded?.buffer} />
      )}
      <SoundSliders
        schemas={schemas}
        fields={fields}
        changes={changes}
        onChange={(values, isSameStep) => trials.change(entry, values, isSameStep)}
        onDone={onPlay}
      />
    </div>
  );
}

function faultOf(path: string | undefined, bytes: Uint8Array | undefined): string {
  return `"${path}" ${bytes ? soundProblem(bytes) : "is not in the mod."}`;
}
