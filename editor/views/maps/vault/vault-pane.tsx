import { Map as MapIcon } from "lucide-preact";
import type { JSX } from "preact";
import { LARGEST_SIDE } from "../../../../src/formats/recipe/recipe-keys.ts";
import { checkVaultValue, writtenVaultKey } from "../../../../src/formats/vault/vault.ts";
import { errorOn } from "../../../../src/protocol/problem.ts";
import type { Scalar, Schemas } from "../../../../src/protocol/schema.ts";
import { NumberBox } from "../../../forms/number-box.tsx";
import type { Painter } from "../../../painter/painter.ts";
import { Button } from "../../../ui/button.tsx";
import { KeyField } from "../components/key-field.tsx";
import { Miniature } from "../components/miniature.tsx";
import { Problems } from "../components/problems.tsx";
import { TextBox } from "../components/text-box.tsx";
import { ContactSheet } from "../level/contact-sheet.tsx";
import { useMaps } from "../state/maps.ts";
import type { Subject } from "../state/subject.ts";
import { type Drawing, resize, setVaultKey } from "./drawing.ts";
import { Placement } from "./placement.tsx";

const KEYS = {
  Name: { type: "string", doc: "What the player calls it, as a whole map." },
  Depth: { type: "string" },
  Weight: { type: "integer", min: 0, max: 10, default: 1, doc: "Its share among vaults. 0 is never." },
  Tags: { type: "string", doc: "Words that a recipe's vault_tags, or a layout, can ask for." },
  Once: { type: "string", doc: "yes: at most one in a game. Vaults with the same word here have one between them." },
  Rotate: { type: "boolean", doc: "Whether it may be turned." },
  Mirror: { type: "boolean", doc: "Whether it may be mirrored." },
} satisfies Schemas;

interface VaultPaneProps {
  readonly shown: Subject;
  readonly painter: Painter<Drawing>;
}

/** The vault's keys, its text, and how it comes out in levels. */
export function VaultPane({ shown, painter }: VaultPaneProps): JSX.Element {
  const { levels } = useMaps();
  const { mod, file } = shown;
  const sampler = (levels.outcome.value?.uses ? levels.outcome : levels.lastGood).value?.sampler;
  return (
    <>
      {sampler === undefined ? <OwnLevel /> : <SampledLevels recipe={sampler} />}
      {painter.grid.value && !mod.readOnly && <Keys painter={painter} current={painter.grid.value} />}
      {/* Under the keys, which would jump as reasons came and went. */}
      {sampler === undefined && <Placement shown={shown} />}
      <div class="pane-head">
        <h2 class="caption maps-path">
          {mod.name}/{file?.path}
        </h2>
      </div>
      <div class="pane maps-vault-text">
        <TextBox
          label="Vault text"
          text={file?.text ?? ""}
          problems={levels.problemsIn(mod.name, file?.path ?? "")}
          onText={mod.readOnly ? undefined : (text) => painter.change(text, "typing")}
        />
      </div>
      {/* Not under the drawing, which would jump beneath the brush as problems came and went. */}
      <Problems />
    </>
  );
}

function OwnLevel(): JSX.Element {
  const { levels } = useMaps();
  const map = levels.lastGood.value?.map;
  return (
    <>
      <div class="pane-head">
        <h2 class="caption">As a level of its own</h2>
      </div>
      <div
        class="maps-vault-level"
        role="img"
        aria-label={map ? `A level of ${map.width} by ${map.height}` : "No level yet"}
        data-stale={!levels.currentMap.value || undefined}
      >
        {map && <Miniature map={map} />}
      </div>
    </>
  );
}

/** Twelve levels of a recipe that has the vault as its sample. */
function SampledLevels({ recipe }: { readonly recipe: string }): JSX.Element {
  const { levels, route, seed } = useMaps();
  const open = (own: string): void => route.open({ ...route.address.peek(), kind: "recipe", id: recipe, seed: own });
  const failure = levels.generator.sheet.value.find((made) => made?.design === levels.design.value && made?.failure);
  return (
    <>
      <div class="pane-head">
        <h2 class="caption maps-path maps-grow">Levels of {recipe}</h2>
        <Button look="quiet" icon={MapIcon} onClick={() => open(seed.peek())}>
          Open recipe
        </Button>
      </div>
      <div class="pane maps-sampled">
        <ContactSheet onSeed={open} />
      </div>
      {failure && (
        <p class="maps-placement" data-severity="error">
          {failure.failure}
        </p>
      )}
    </>
  );
}

function Keys({ current, painter }: { readonly current: Drawing; readonly painter: Painter<Drawing> }): JSX.Element {
  const field = (label: keyof typeof KEYS, unset: string): JSX.Element => {
    const key = label.toLowerCase();
    const value = writtenVaultKey(current.head, key);
    const check = (text: string): string | undefined => checkVaultValue(key, text);
    const set = (next: Scalar | undefined): void => painter.change(setVaultKey(current, key, next), key);
    const mistake = value === undefined ? undefined : check(value);
    const problem = mistake === undefined ? undefined : errorOn(1, `${label} ${mistake}`);
    return <KeyField {...{ label, value, unset, check, problem }} schema={KEYS[label]} onChange={set} />;
  };
  const side = (label: string, now: number, resized: (cells: number) => string): JSX.Element => (
    <NumberBox
      label={label}
      min={1}
      max={LARGEST_SIDE}
      value={now}
      onNumber={(cells = now) => painter.change(resized(cells))}
    />
  );
  const [width, height] = [current.width, current.rows.length];
  return (
    <div class="maps-form scrolls maps-vault-keys">
      <div class="maps-field" role="group" aria-label="Size">
        <span>Size</span>
        <div class="maps-size">
          {side("Width", width, (cells) => resize(current, cells, height))} ×
          {side("Height", height, (cells) => resize(current, width, cells))}
        </div>
      </div>
      {field("Name", "none")}
      {field("Depth", "any, or such as 2-5")}
      {field("Weight", "1")}
      {field("Tags", "none, or such as crypt")}
      {field("Once", "no, yes, or a group's word")}
      {field("Rotate", "yes")}
      {field("Mirror", "yes")}
    </div>
  );
}
