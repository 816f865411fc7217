import type { Entity } from "../../sim/entity.ts";
import type { Level } from "../../sim/level.ts";
import type { ApiFunction, ApiMethod } from "../binding/declare.ts";

export const SOUND_FUNCTIONS: readonly ApiFunction[] = [];
export const ENTITY_SOUNDS: Readonly<Record<string, ApiMethod<Entity>>> = {};
export const LEVEL_SOUNDS: Readonly<Record<string, ApiMethod<Level>>> = {};
