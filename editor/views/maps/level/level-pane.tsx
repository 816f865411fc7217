import { ChevronLeft, ChevronRight, CircleAlert, Dices, Footprints } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Point } from "../../../../src/protocol/command.ts";
import { bareName } from "../../../../src/protocol/ids.ts";
import type { GeneratedMap } from "../../../../src/protocol/maps.ts";
import { formatMeasure, TRIES } from "../../../../src/protocol/measures.ts";
import { InputError } from "../../../forms/input.tsx";
import { pictureOfLevel } from "../../../painter/pictures.ts";
import { ZoomableMap } from "../../../painter/zoomable-map.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState } from "../../../ui/empty-state.tsx";
import { useTyping } from "../../../ui/use-typing.ts";
import { drawGraph, markOneWays } from "../components/graph-overlay.ts";
import { isShown, markChanges, markEnds, offeredOverlays } from "../components/overlays.ts";
import { Problems } from "../components/problems.tsx";
import { useMaps } from "../state/maps.ts";
import { describeCell } from "./cell-details.ts";
import { Scrubber } from "./scrubber.tsx";

const RANDOM_SEEDS = 1_000_000;

export function LevelPane(): JSX.Element {
  const { levels, shownOverlays } = useMaps();
  const { outcome, lastGood, showsSteps, currentMap } = levels;
  const [wantedStep, setStep] = useState<number>();
  const result = outcome.value;
  const { map, overlays } = lastGood.value ?? {};
  const steps = (showsSteps.value && result?.steps) || [];
  const index = Math.min(wantedStep ?? Infinity, steps.length - (result?.map ? 0 : 1));
  const step = steps[index];
  const failed = result !== undefined && !result.map;

  const decorations = useMemo(() => {
    const shown = offeredOverlays(overlays).filter((overlay) => isShown(overlay, shownOverlays.value));
    const graph = (failed || shown.some(({ name }) => name === "graph")) && step?.graph;
    if (step) return [...markChanges(steps[index - 1], step), ...(graph ? drawGraph(graph) : [])];
    if (!map || !overlays) return [];
    return [...markOneWays(map.oneWays ?? []), ...shown.flatMap(({ draw }) => draw(map, overlays)), ...markEnds(map)];
  }, [step, map, shownOverlays.value]);
  const describe = (at: Point): string[] => {
    if (step) return [step.looks[step.terrain[at.y * step.width + at.x] ?? 0]?.name ?? ""];
    return map ? describeCell(map, overlays, at) : [];
  };

  const level = step ?? map;
  return (
    <section class="pane maps-middle" aria-label="Level" aria-busy={!failed && !currentMap.value}>
      <SeedBar />
      <OverlaySwitches />
      {level ? (
        <ZoomableMap
          label={step ? `Map after step ${index + 1}` : `Map of seed ${map?.seed}, ${level.width} by ${level.height}`}
          picture={pictureOfLevel(level)}
          decorations={decorations}
          describe={describe}
          isStale={failed && !step}
        >
          {failed && !step && <p class="map-note">This is the last level that worked</p>}
        </ZoomableMap>
      ) : (
        <div class="map-area">
          {failed && (
            <EmptyState icon={CircleAlert} title="No level could be made">
              Mend the problem below, and it appears here.
            </EmptyState>
          )}
        </div>
      )}
      {steps.length > 0 && <Scrubber steps={steps} isFinished={!failed} index={index} onIndex={setStep} />}
      <Printed />
      <Problems />
      {map && <Facts map={map} />}
    </section>
  );
}

/** What the layout printed while it drew this level. */
function Printed(): JSX.Element | null {
  const printed = useMaps().levels.outcome.value?.console ?? [];
  if (printed.length === 0) return null;
  return (
    <pre class="maps-printed" role="log" aria-label="Printed" tabIndex={0}>
      {printed.map(({ text }) => text).join("\n")}
    </pre>
  );
}

function SeedBar(): JSX.Element {
  const { levels, route, seed } = useMaps();
  const { outcome, lastGood, showsSteps } = levels;
  const { first = 1, last = first } =
    (outcome.value?.info?.depths ? outcome.value : lastGood.value)?.info?.depths ?? {};
  const depth = Math.min(Math.max(route.address.value.depth ?? first, first), last);
  const asked = route.address.value.depth;
  const id = useId();
  const typing = useTyping({
    value: seed.value,
    text: seed.value,
    read: (text) => (text.trim() === "" ? { error: "A seed is a number or a word." } : { value: text.trim() }),
    store: (text) => route.adjust({ seed: text }),
  });
  const roll = (): void => route.adjust({ seed: String(1 + Math.floor(Math.random() * RANDOM_SEEDS)) });
  const lacksLevel = lastGood.value !== undefined && asked !== undefined && asked !== depth;
  return (
    <>
      <div class="pane-head">
        <label class="maps-seed">
          Seed
          <input
            {...typing.box}
            class="field"
            autocomplete="off"
            spellcheck={false}
            placeholder={seed.value}
            aria-describedby={typing.error && `${id}-error`}
          />
        </label>
        <IconButton icon={Dices} label="A random seed" onClick={roll} />
        <div class="maps-chain maps-grow">
          <IconButton
            icon={ChevronLeft}
            label="Previous level"
            disabled={depth <= first}
            onClick={() => route.adjust({ depth: depth - 1 })}
          />
          <span>
            Level {depth} of {last}
          </span>
          <IconButton
            icon={ChevronRight}
            label="Next level"
            disabled={depth >= last}
            onClick={() => route.adjust({ depth: depth + 1 })}
          />
        </div>
        <button
          type="button"
          class="toggle"
          title="Go through the generation step by step"
          aria-pressed={showsSteps.value}
          onClick={() => (showsSteps.value = !showsSteps.value)}
        >
          <Footprints aria-hidden="true" /> Steps
        </button>
      </div>
      {(typing.error !== undefined || lacksLevel) && (
        <p class="maps-legend">
          <InputError id={id} typing={typing} />
          {lacksLevel && <span data-severity="warning">There is no level {asked}.</span>}
        </p>
      )}
    </>
  );
}

function OverlaySwitches(): JSX.Element {
  const { levels, shownOverlays } = useMaps();
  const [overlays, shown] = [levels.lastGood.value?.overlays, shownOverlays.value];
  const offered = offeredOverlays(overlays);
  const lit = offered.filter((overlay) => isShown(overlay, shown)).map(({ name }) => name);
  const toggle = (name: string): void =>
    void (shownOverlays.value = shown.includes(name) ? shown.filter((other) => other !== name) : [...shown, name]);
  return (
    <div class="maps-legend" role="group" aria-label="Overlays">
      {offered.map(({ name, label, about, figure }) => (
        <button
          key={name}
          type="button"
          class="toggle"
          title={about}
          aria-pressed={lit.includes(name)}
          onClick={() => toggle(name)}
        >
          <span class={`maps-swatch maps-swatch-${name}`} />
          {label} {overlays && lit.includes(name) && <small>{figure(overlays)}</small>}
        </button>
      ))}
      <p>
        <span class="maps-swatch maps-swatch-entry" /> Entry <span class="maps-swatch maps-swatch-exit" /> Exit
      </p>
    </div>
  );
}

function Facts({ map }: { readonly map: GeneratedMap }): JSX.Element {
  const measures = useMaps().levels.generator.content.value?.choices.measures ?? [];
  const facts = [
    ["Size", `${map.width} × ${map.height}`],
    ["Drawn by", map.layout],
    ...(map.vaults.length > 0 ? [["Vaults", map.vaults.map(bareName).join(", ")]] : []),
    ["Difficulty", String(map.difficulty)],
    ...[...measures, TRIES].flatMap((measure) => {
      const value = map.measures[measure.id];
      return value === undefined ? [] : [[measure.name, formatMeasure(measure, value)]];
    }),
  ];
  return (
    <dl class="maps-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
