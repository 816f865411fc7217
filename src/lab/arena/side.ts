import { parseSide, PLAYER } from "../../formats/stage/side.ts";
import { quote } from "../../formats/text/wording.ts";
import { ARENA_LIMITS } from "../../protocol/arena.ts";
import { Mistake } from "../../protocol/problem.ts";
import { didYouMean } from "../../protocol/suggestion.ts";
import { type Choices, settleChoices } from "../../sim/choices.ts";
import type { Content, Definition } from "../../schema/definition.ts";
import type { Game } from "../../sim/kinds/game.ts";
import { ITEM } from "../../sim/kinds/item.ts";
import { MONSTER } from "../../sim/kinds/monster.ts";

export interface Build {
  readonly choices: Choices;
  readonly level: number;
  /** An item's id for each one brought. */
  readonly gear: readonly string[];
}

export interface Side {
  readonly build?: Build;
  /** A monster's id for each one that fights. */
  readonly monsters: readonly string[];
}

/** What a written side means in a game. Throws a `Mistake` if it means nothing. */
export function readSide(content: Content, game: Game, text: string): Side {
  const { player, members } = parseSide(text);
  const all = members.flatMap(({ count, name }) => Array<Definition>(count).fill(memberNamed(content, name)));
  const [monsters = [], gear = []] = [MONSTER.name, ITEM.name].map((kind) =>
    all.filter((each) => each.kind === kind).map(({ id }) => id),
  );
  const size = monsters.length + Number(player !== undefined);
  if (size > ARENA_LIMITS.side) throw new Mistake(`a side has at most ${ARENA_LIMITS.side} fighters, not ${size}.`);
  if (gear.length > ARENA_LIMITS.side)
    throw new Mistake(`a player brings at most ${ARENA_LIMITS.side} items, not ${gear.length}.`);
  if (player === undefined) {
    if (gear[0] === undefined) return { monsters };
    throw new Mistake(`"${gear[0]}" is an item. Only a player brings one: "${PLAYER}, ${gear[0]}".`);
  }
  const { level = "1", ...chosen } = player;
  const choices = settleChoices(content, game.fields.choices, chosen);
  return { monsters, build: { choices, level: levelIn(game, level), gear } };
}

function memberNamed(content: Content, name: string): Definition {
  const kinds: (readonly Definition[])[] = [content.all(MONSTER), content.all(ITEM)];
  for (const known of kinds) {
    const [match, ...rivals] = known.filter(({ id }) => id === name || id.endsWith(`:${name}`));
    if (match === undefined) continue;
    if (rivals.length === 0) return match;
    throw new Mistake(`"${name}" could be ${[match, ...rivals].map(({ id }) => id).join(" or ")}. Give the full id.`);
  }
  const ids = kinds.flat().map(({ id }) => id);
  throw new Mistake(`there is no monster or item ${quote(name)}.${didYouMean(name, [...ids, PLAYER])}`);
}

function levelIn({ fields }: Game, text: string): number {
  const level = /^\d+$/.test(text) ? Number(text) : 0;
  if (level < 1 || level > ARENA_LIMITS.level)
    throw new Mistake(`a player's level is a whole number from 1 to ${ARENA_LIMITS.level}, not ${quote(text)}.`);
  if (level > 1 && fields.outfit === undefined)
    throw new Mistake(`the players of ${fields.title} have no levels, as the game has no "outfit".`);
  return level;
}
