import { readModFolder } from "../../src/cli/mods/folder.ts";
import { encodeText } from "../../src/formats/text/text.ts";
import { MapLab } from "../../src/lab/maps/map-lab.ts";
import { openSource } from "../../src/lab/maps/source.ts";
import { planLevel } from "../../src/levels/plan-level.ts";
import type { ModSource } from "../../src/protocol/mods.ts";
import { loadSession } from "../../src/runtime/load.ts";

export const BUNDLED = ["layouts", "base"].flatMap((id) => readModFolder(`mods/${id}`).mods);

/** A mod that depends on base. */
export function mod(id: string, files: Record<string, string>): ModSource {
  const manifest = JSON.stringify({ id, version: "1.0.0", dependencies: { base: "*", layouts: "*" } });
  const entries = Object.entries({ "mod.json": manifest, ...files });
  return { name: id, files: new Map(entries.map(([path, text]) => [path, encodeText(text)])) };
}

/** The bundled game with these mods loaded. */
export function world(...mods: ModSource[]) {
  const { session, report } = loadSession({ mods: [...BUNDLED, ...mods] });
  if (session === undefined) throw new Error(JSON.stringify(report.problems));
  const { content, levelMaker: maker } = session;

  /** `recipe` may part its lines with semicolons. */
  function attempt(recipe: string, seed = "1", depth?: number) {
    const opened = openSource(content, { type: "text", text: recipe.replaceAll("; ", "\n") });
    if (opened.address === undefined) return { problems: opened.problems, plan: undefined, floorplan: undefined };
    const address = { ...opened.address, depth: depth ?? opened.address.depth };
    const { plan, floorplan, problems } = planLevel(seed, address, maker, { recipe: opened.recipe });
    return { plan, floorplan, problems: [...opened.problems, ...problems] };
  }

  function made({
    plan,
    floorplan,
    problems,
  }: Pick<ReturnType<typeof attempt>, "problems"> & Partial<ReturnType<typeof attempt>>) {
    if (plan === undefined || floorplan === undefined) throw new Error(JSON.stringify(problems));
    return { plan, floorplan, problems };
  }

  return {
    content,
    report,
    lab: new MapLab(maker),
    attempt,
    level: (recipe: string, seed?: string, depth?: number) => made(attempt(recipe, seed, depth)),
    branch: (id: string, depth: number, seed = "1") => made(planLevel(seed, { kind: "branch", id, depth }, maker)),
  };
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => String(index + 1));
}

/** `line: message` for each problem. */
export function said(problems: readonly { line: number; message: string }[]) {
  return problems.map(({ line, message }) => `${line}: ${message}`);
}
