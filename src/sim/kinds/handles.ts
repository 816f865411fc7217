import type { Action } from "../actions/action.ts";
import { t } from "../content/types.ts";
import type { Entity } from "../entity.ts";
import type { Level } from "../level.ts";

export const entityType = t.handle<Entity>("Entity");
export const levelType = t.handle<Level>("Level");
export const actionType = t.handle<Action>("Action");
