import type { Point } from "../../protocol/command.ts";
import { memo } from "../../protocol/memo.ts";
import { Mistake } from "../../protocol/problem.ts";
import { required, t } from "../../schema/types.ts";
import type { Entity } from "../../sim/entity.ts";
import { SOUND } from "../../sim/kinds/sound.ts";
import type { Level } from "../../sim/level.ts";
import { CLOSE_BY, hear, type Hearing, hearingOf, type SoundDefinition } from "../../sim/sounds.ts";
import type { Player } from "../../sim/world.ts";
import { type ApiFunction, apiFunction, type ApiMethod, membersOf } from "../binding/declare.ts";
import type { Session } from "../session.ts";
import { place, pointOn } from "./places.ts";

// Any text passes the check, since an error would stop the hook, and so change the game. The id is for completion.
const sound = required(t.union(t.string(), t.id("sound")), "The sound. An unknown one is only a warning.");

/** How a player last heard each sound. It is kept only in tests, where no step takes the effects away. */
export const heardInTest = memo((_: Player) => new Map<string, Hearing>());

function findSound(session: Session, name: string): SoundDefinition | undefined {
  const { content, sandbox } = session;
  try {
    return content.get(SOUND, content.qualify("sound", name, sandbox.callerMod()));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    // Suggesting another id looks through them all.
    sandbox.charge(20 * content.all(SOUND).length);
    return void session.warn(error.message);
  }
}

function play(
  session: Session,
  name: string,
  heardBy: (listener: Entity, sound: SoundDefinition) => Hearing | undefined,
): void {
  const { players } = session.world;
  session.sandbox.charge(20 + 10 * players.length);
  const found = findSound(session, name);
  if (!found) return;
  for (const player of players) {
    const hearing = heardBy(player.entity, found);
    if (!hearing) continue;
    hear(player, found, hearing);
    if (session.tests) heardInTest(player).set(found.id, hearing);
  }
}

function playAt(session: Session, name: string, level: Level, at: Point): void {
  play(session, name, ({ outermost: body }, found) => (body.level === level ? hearingOf(found, at, body) : undefined));
}

export const SOUND_FUNCTIONS: readonly ApiFunction[] = [
  apiFunction({
    name: "play_sound",
    doc: "Plays a sound for every player, from no place.",
    example: `play_sound("base:level_up")`,
    when: "changing",
    params: { sound },
    run: (args, session) => play(session, args.sound, () => CLOSE_BY),
  }),
];

export const ENTITY_SOUNDS: Readonly<Record<string, ApiMethod<Entity>>> = {
  play_sound: membersOf<Entity>().method({
    doc: "Plays a sound where it is, for each player within the sound's range. A player on no level hears it alone.",
    example: `self:play_sound("base:hit")`,
    when: "changing",
    tells: true,
    params: { sound },
    run({ outermost: body }, args, session) {
      if (body.level) playAt(session, args.sound, body.level, body);
      else play(session, args.sound, (listener) => (listener === body ? CLOSE_BY : undefined));
    },
  }),
};

export const LEVEL_SOUNDS: Readonly<Record<string, ApiMethod<Level>>> = {
  play_sound: membersOf<Level>().method({
    doc: "Plays a sound at a cell, for each player within the sound's range.",
    example: `level:play_sound({ x = 3, y = 2 }, "base:door")`,
    when: "changing",
    params: { cell: place("Where."), sound },
    run: (level, args, session) => playAt(session, args.sound, level, pointOn(level, args.cell)),
  }),
};
