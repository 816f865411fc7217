import type { Action } from "../actions/action.ts";
import type { Definition } from "../../schema/definition.ts";
import { defaulted, optional, t } from "../../schema/types.ts";
import type { Entity } from "../entity.ts";
import type { GameEvent } from "../events.ts";
import type { Group } from "../groups.ts";
import type { Level } from "../level.ts";

export const entityType = t.handle<Entity>("Entity");
export const levelType = t.handle<Level>("Level");
export const actionType = t.handle<Action>("Action");
export const groupType = t.handle<Group>("Group");
export const eventType = t.handle<GameEvent>("Event");
export const definitionType = t.handle<Definition>("Definition");

/** What a hook that chooses returns. */
export const choiceType = optional(actionType, "Nothing passes.");

/** What a command's `run` returns, and an `on_bump`. */
export const orderType = optional(t.union(actionType, t.string()), "A string refuses, and nothing takes no time.");

export const paramsType = t.table();

export const PARAMS_FIELD = {
  params: defaulted(t.map(t.schema()), {}, "The values that each use of it may give, with their types and defaults."),
};
