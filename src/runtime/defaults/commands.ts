import { bareName } from "../../protocol/ids.ts";
import { openPlain } from "../../schema/given.ts";
import { Action, WAIT } from "../../sim/actions/action.ts";
import { pickUp } from "../../sim/actions/handling.ts";
import { takeExit } from "../../sim/actions/walking.ts";
import { nameOf, narrate } from "../../sim/messages.ts";
import { around } from "../../sim/space/queries.ts";
import type { WrittenGame } from "./written-game.ts";

const PICK_UP = new Action("pick_up", (world, player) => {
  const things = around(player, { within: 0, unseen: true }).found;
  const thing = things.find(({ blocks, fields }) => !blocks && fields.portable);
  if (thing === undefined) return "There is nothing here to pick up.";
  const name = nameOf(thing, true);
  const result = pickUp(world, player, thing);
  if (typeof result === "number") narrate(world, player, `{The} {picks|pick} up ${name}.`);
  return result;
});

/** `like` finds a command of the game's that does the same, by its name or its label. A miss only doubles a key. */
const COMMANDS = [
  {
    name: "pick_up",
    label: "Pick up",
    keys: ["g", ","],
    action: PICK_UP,
    like: /^(pick ?up\b.*|(get|grab|take)( items?)?)$/im,
  },
  {
    name: "take_exit",
    label: "Take the stairs",
    keys: [">", "<"],
    action: new Action("take_exit", takeExit),
    like: /\b(stairs?|descend|ascend)\b|^((take|use) )?exit$/im,
  },
  { name: "wait", label: "Wait", keys: [".", "5"], action: WAIT, like: /^(wait|(wait|rest|pass|skip)( a)? turn)$/im },
];

export function addCommands(game: WrittenGame): void {
  const own = game
    .all("command")
    .filter(({ given }) => !given.named.has("built_in"))
    .map(({ id, given }) => `${bareName(id).replaceAll("_", " ")}\n${String(given.named.get("label"))}`);
  const takenKeys = game.all("command").flatMap(({ given }) => openPlain(given.named.get("keys"))?.list ?? []);
  // A game that chooses each step itself may pick things up as the player walks over them.
  const hasOwnSteps = Boolean(game.field("move"));
  for (const { name, label, keys, action, like } of COMMANDS) {
    const free = keys.filter((key) => !takenKeys.includes(key));
    const isReplaced =
      free.length < keys.length || own.some((words) => like.test(words)) || (action === PICK_UP && hasOwnSteps);
    if (game.wants(name) ?? !isReplaced)
      game.define("command", name, { label, keys: free, run: game.hook(name, () => action) });
  }
}
