import { quote } from "../../formats/text/wording.ts";
import type { Catalogue } from "../../packs/catalogue.ts";
import { CLOCKS } from "../../protocol/clock.ts";
import { type Binding, wantedBindings } from "../../protocol/keys.ts";
import { formatOrigin, type Origin, type Problem, problemAt } from "../../protocol/problem.ts";
import { commandViews } from "../../runtime/frame.ts";
import type { Content } from "../../schema/definition.ts";
import { GAME } from "../../sim/kinds/game.ts";
import { COMMAND } from "../../sim/kinds/interface.ts";
import { keyMeant } from "./key-names.ts";

/** Something that wants keys, and where a mod says so. The front end's own keys have no origin. */
interface Claim extends Binding {
  readonly title: string;
  readonly origin: Origin | undefined;
}

/** Enter ends a turn only if nothing else has it. */
const END_TURN: Binding = { id: "end_turn", label: "End turn", keys: ["Enter"], group: "function" };
/** In a prompt these are tried before all other keys, the last of them first. */
const FIRST_IN_PROMPTS = ["next", "cancel"];

/** Warns where a key that one of these mods gives does not do what it says: it is taken, or no key has that name. */
export function keyClashes(content: Catalogue, mods: readonly string[]): Problem[] {
  const claims = claimsOf(content);
  const inPlay = claims.filter(({ group }) => group !== "asking");
  const inPrompts = claims
    .filter(({ group }) => group === "asking" || group === "direction")
    .toSorted((a, b) => FIRST_IN_PROMPTS.indexOf(a.id) - FIRST_IN_PROMPTS.indexOf(b.id));
  const order = content.mods.map(({ id }) => id);
  const rank = ({ origin }: Claim): number => (origin && mods.includes(origin.mod) ? order.indexOf(origin.mod) : -1);

  const describe = ({ key, loser, winner }: Clash): Problem | [] => {
    const [own, other] = rank(loser) > rank(winner) ? [loser, winner] : [winner, loser];
    if (own.origin === undefined || rank(own) < 0) return [];
    const rival = other.origin ? `${other.title} (${formatOrigin(other.origin)})` : other.title;
    const release = other.origin
      ? "Give one of them another key."
      : other.id === END_TURN.id
        ? "Choose another key."
        : `Choose another key, or move that function with a command that has built_in = "${other.id}".`;
    const message = `the key ${quote(key)} is given to both ${own.title} and ${rival}, and ${winner.title} wins. ${release}`;
    return problemAt(own.origin, message, "warning");
  };
  return [
    ...clashesAmong(inPlay).flatMap(describe),
    ...clashesAmong(inPrompts)
      .filter(({ winner }) => FIRST_IN_PROMPTS.includes(winner.id))
      .flatMap(describe),
    ...repeatedBuiltIns(content, mods),
    ...claims.filter((claim) => rank(claim) >= 0).flatMap((claim) => misspeltKeys(claim, inPlay)),
  ];
}

function repeatedBuiltIns(content: Catalogue, mods: readonly string[]): Problem[] {
  const commands = content.all(COMMAND).filter(({ fields }) => fields.built_in !== undefined);
  const winners = new Map(commands.map((command) => [command.fields.built_in, command]));
  return commands.flatMap(({ id, origin, fields }) => {
    const winner = winners.get(fields.built_in);
    // An add-on may move a function that its game has moved.
    if (winner === undefined || winner.id === id || !mods.includes(origin.mod)) return [];
    if (winner.origin.mod !== origin.mod && content.sees(winner.origin.mod, origin.mod)) return [];
    const message = `"${id}" and "${winner.id}" both have built_in = "${fields.built_in}", and only the keys of "${winner.id}" work. Give one of them all the keys.`;
    return problemAt(origin, message, "warning");
  });
}

/** In the order in which a later one takes a key from an earlier. */
function claimsOf(content: Content): Claim[] {
  const game = content.all(GAME).at(-1)?.fields;
  const hasMap = game === undefined || game.start !== undefined;
  const takesTurns = game !== undefined && CLOCKS[game.clock].takesTurns;
  return [...(takesTurns ? [END_TURN] : []), ...wantedBindings(commandViews(content))]
    .filter(({ id, group }) => hasMap || (group !== "direction" && id !== "look" && id !== "map"))
    .map((binding) => {
      const command =
        binding.group === "command"
          ? content.get(COMMAND, binding.id)
          : content.all(COMMAND).findLast(({ fields }) => fields.built_in === binding.id);
      const title = command ? `"${command.id}"` : `the built-in "${binding.label}"`;
      return { ...binding, title, origin: command?.originOf("keys") };
    });
}

interface Clash {
  readonly key: string;
  readonly loser: Claim;
  readonly winner: Claim;
}

function clashesAmong(claims: readonly Claim[]): Clash[] {
  const winners = new Map(claims.flatMap((claim) => claim.keys.map((key) => [key, claim])));
  return claims.flatMap((loser) =>
    loser.keys.flatMap((key) => {
      const winner = winners.get(key) ?? loser;
      return winner === loser || keyMeant(key) !== key ? [] : { key, loser, winner };
    }),
  );
}

function misspeltKeys(claim: Claim, inPlay: readonly Claim[]): Problem[] {
  const { keys, origin, title, group } = claim;
  return keys.flatMap((key) => {
    const meant = keyMeant(key);
    if (meant === key || origin === undefined || (meant !== undefined && keys.includes(meant))) return [];
    const rivals = meant === undefined || group === "asking" ? [] : inPlay.filter((each) => each !== claim);
    const rival = rivals.findLast((each) => each.keys.some((other) => keyMeant(other) === meant));
    const advice =
      meant === undefined
        ? 'Use one character, or a name such as "Enter" or "ArrowUp". Ctrl, Alt, Tab and the function keys are the browser\'s.'
        : `It is written ${quote(meant)}${rival ? `, which ${rival.title} wants too` : ""}.`;
    return problemAt(origin, `no key is named ${quote(key)}, so it never gives ${title}. ${advice}`, "warning");
  });
}
