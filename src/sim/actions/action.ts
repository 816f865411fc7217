import type { Point } from "../../protocol/command.ts";
import { Mistake } from "../../protocol/problem.ts";
import type { Entity } from "../entity.ts";
import type { World } from "../world.ts";

/** The turns that an action took at normal speed, or the reason why it was refused. A refusal changes nothing. */
export type ActionResult = number | string;

/** Something that an entity has chosen to do. Choosing changes nothing; the engine then performs it. */
export class Action {
  /** The function of the API that made it, and what that was given. A save makes it again from these. */
  maker: string | undefined = undefined;
  args: object | undefined = undefined;

  constructor(
    readonly name: string,
    private readonly effect: (world: World, actor: Entity) => ActionResult,
    /** The entity or cell that it is aimed at, for tools to show. */
    readonly target?: Point,
  ) {}

  /** Meeting one of the world's limits is a refusal here, as there is no line of Lua to report an error on. */
  perform(world: World, actor: Entity): ActionResult {
    try {
      return this.effect(world, actor);
    } catch (error) {
      if (error instanceof Mistake) return error.message;
      throw error;
    }
  }
}

export const WAIT = new Action("wait", () => 1);
export const GONE = "It is no longer there.";
export const OUT_OF_REACH = "It is out of reach.";
export const BLOCKED = "The way is blocked.";
