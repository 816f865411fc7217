import { readModFolder } from "../../src/cli/mods/folder.ts";
import { contentHash } from "../../src/formats/mod/content-hash.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { createStudio } from "../../src/lab/studio/studio.ts";
import { runModTests } from "../../src/lab/mod-tests.ts";
import type { StartOptions } from "../../src/protocol/command.ts";
import type { Frame } from "../../src/protocol/frame.ts";
import type { ModSet, ModSource } from "../../src/protocol/mods.ts";
import { formatOrigin, type Problem } from "../../src/protocol/problem.ts";
import type { Opened, Simulation } from "../../src/protocol/service.ts";
import type { WorkshopStep } from "../../src/protocol/studio.ts";
import { createSimulation } from "../../src/runtime/simulation.ts";
import { TINY_GAME } from "./tiny-game.ts";

type Files = string | Record<string, string | Uint8Array>;

/** A mod from its files, or from its init.lua alone. It needs the tiny game unless `manifest` says otherwise. */
export function mod(id: string, files: Files, manifest: object = {}): ModSource {
  const entries = Object.entries({
    "mod.json": JSON.stringify({ id, version: "1.0.0", ...needs("tiny"), ...manifest }),
    ...(typeof files === "string" ? { "init.lua": files } : files),
  });
  return {
    name: id,
    files: new Map(entries.map(([path, held]) => [path, typeof held === "string" ? encodeText(held) : held])),
  };
}

export function needs(...ids: string[]) {
  return { dependencies: Object.fromEntries(ids.map((id) => [id, "*"])) };
}

const TINY = mod("tiny", TINY_GAME, needs());
const BASE = bundled("layouts", "base");

export function bundled(...ids: string[]): ModSource[] {
  return ids.flatMap((id) => readModFolder(`mods/${id}`).mods);
}

/** The tiny game with these mods. A string is the init.lua of a mod "m". */
export function tiny(...mods: (ModSource | string)[]): ModSet {
  return { mods: [TINY, ...mods.map((each) => (typeof each === "string" ? mod("m", each) : each))] };
}

export function base(...mods: ModSource[]): ModSet {
  return { mods: [...BASE, ...mods] };
}

export function lines(problems: readonly Problem[]): string[] {
  return problems.map((problem) => `${formatOrigin(problem)}: ${problem.message}`);
}

export function load(mods: ModSet) {
  const simulation = createSimulation();
  const report = simulation.check(mods);
  return {
    ...report,
    problems: lines(report.problems),
    loaded: report.mods.map(({ manifest }) => manifest.id),
    printed: report.console.map(({ text }) => text),
    simulation,
    fields: (kind: string, id: string) => simulation.definitions(kind).find((each) => each.id === id)?.fields,
  };
}

/** What a scenario test prints, with spaces for tabs. Any problem is thrown. */
export function enact(init: string, script: string): string[] {
  const files = { "init.lua": init, "tests/it.lua": `test("it", function() ${script} end)` };
  const { report, results } = runModTests(tiny(mod("m", files)), ["m"]);
  const problems = lines([...report.problems, ...results.flatMap(({ problem }) => problem ?? [])]);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return report.console.map(({ text }) => text.replaceAll("\t", " "));
}

/** A running game, which gathers what its frames report. */
export class Game {
  readonly simulation: Simulation<WorkshopStep>;
  readonly problems: string[] = [];
  readonly printed: string[] = [];
  frame: Frame;

  /** `from` is a seed, the options of a new game, or a snapshot. */
  constructor(
    readonly mods: ModSet,
    from: string | StartOptions | Uint8Array = "1",
    isInWorkshop = false,
  ) {
    const simulation = (this.simulation = isInWorkshop ? createStudio() : createSimulation());
    const start = typeof from === "string" ? { seed: from } : from;
    this.frame = this.opened(
      start instanceof Uint8Array ? simulation.restore(mods, start) : simulation.start(mods, start),
    );
  }

  get save(): Uint8Array {
    return this.simulation.snapshot().bytes;
  }

  get hash(): string {
    return contentHash(this.save);
  }

  send(...args: Parameters<Simulation<WorkshopStep>["command"]>): Frame {
    return this.take(this.simulation.command(...args));
  }

  run(id: string, times = 1): this {
    for (let count = 0; count < times; count++) this.send({ type: "run", id });
    return this;
  }

  wait(times = 1): this {
    return this.run("tiny:wait", times);
  }

  reload(...args: Parameters<Simulation["reload"]>): this {
    this.opened(this.simulation.reload(...args));
    return this;
  }

  /** The entities on the player's level that are, or were, of a definition. */
  all(definition: string) {
    return this.simulation.view({ reveal: true }).map?.entities.filter((each) => each.definition === definition) ?? [];
  }

  private opened({ report, frame }: Opened): Frame {
    if (frame === undefined) throw new Error(lines(report.problems).join("\n"));
    this.problems.push(...lines(report.problems));
    return this.take(frame);
  }

  private take(frame: Frame): Frame {
    this.problems.push(...lines(frame.problems));
    this.printed.push(...frame.console.map(({ text }) => text.replaceAll("\t", " ")));
    return (this.frame = frame);
  }
}
