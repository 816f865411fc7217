import { Several } from "../../lua/values.ts";
import { Mistake } from "../../protocol/problem.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import type { World } from "../../sim/world.ts";
import { membersOf } from "../binding/declare.ts";
import { heardInTest } from "../play/sounds.ts";

export const heard = membersOf<{ readonly world: World }>().method({
  doc: "Whether a player has heard a sound since the scene began, and how they last did.",
  example: `local heard, loudness, pan = scene:heard("base:hit")`,
  params: {
    sound: required(t.id("sound"), "The sound."),
    seat: defaulted(t.integer({ min: 1 }), 1, "Which of the players."),
  },
  returns: [
    t.boolean(),
    optional(t.number(), "Its loudness: 1 on the player's cell, and less further off."),
    optional(t.number(), "Its side: from -1 on the left to 1 on the right."),
  ],
  run({ world }, { sound, seat }) {
    const player = world.players[Number(seat) - 1];
    if (player === undefined) throw new Mistake(`the scene's last seat is ${world.players.length}.`);
    const hearing = heardInTest(player).get(sound);
    return hearing ? new Several([true, hearing.loudness, hearing.pan]) : false;
  },
});
