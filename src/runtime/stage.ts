import type { Session } from "../api/session.ts";
import { layDrawing, LegendMistake } from "../api/testing/drawing.ts";
import { BUDGETS } from "../lua/limits.ts";
import { modOf } from "../protocol/ids.ts";
import { Mistake, problemAt } from "../protocol/problem.ts";
import type { Stage } from "../protocol/stage.ts";
import { Given, own } from "../schema/given.ts";
import type { Entity } from "../sim/entity.ts";
import { lookAround } from "../sim/space/senses.ts";
import type { World } from "../sim/world.ts";

/** The entities that a stage drew with each character, in reading order. */
export type DrawnEntities = ReadonlyMap<string, readonly Entity[]>;

/** Fills an empty world. A stage from a file reports its mistake and gives nothing; any other throws it. */
export function layStage(session: Session, world: World, stage: Stage): DrawnEntities | undefined {
  world.keepsSides = stage.keepsSides ?? false;
  try {
    const drawn = layDrawing(session, world, stage.rows.join("\n"), legendOf(stage));
    world.consequences.drain();
    if (stage.setup !== undefined) setUp(session, world, stage.setup);
    return drawn;
  } catch (error) {
    const { written } = stage;
    if (!(error instanceof Mistake) || written === undefined) throw error;
    const line = error instanceof LegendMistake ? own(written.lines, error.character) : undefined;
    return void session.output.report(
      problemAt({ ...written.origin, line: line ?? written.origin.line }, error.message),
    );
  }
}

function legendOf({ legend }: Stage): Given {
  const entries = Object.entries(legend).map(([character, { id, terrain, values }]): [string, Given] => {
    const named = Object.entries({ ...values, ...(terrain !== undefined && { terrain }) });
    return [character, new Given(id === undefined ? [] : [id], new Map(named))];
  });
  return new Given([], new Map(entries));
}

function setUp({ sandbox }: Session, world: World, source: string): void {
  const bindings = new Map([["player", world.players[0]?.entity]]);
  const mod = modOf(world.game.id);
  const { error } = sandbox.debugTools.evaluate({ source, mod, bindings, budget: BUDGETS.test, looks: false });
  if (error !== undefined) throw new Mistake(error);
  world.consequences.drain();
  world.players.forEach(lookAround);
}
