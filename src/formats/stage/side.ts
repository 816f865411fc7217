import { ARENA_LIMITS } from "../../protocol/arena.ts";
import { Mistake } from "../../protocol/problem.ts";
import { quote } from "../text/wording.ts";

/** One side of an arena's fight, as it is written: `player class=mage level=3, 2 healing_potion, base:dog`. */
export interface WrittenSide {
  /** `level`, and the game's choices. */
  readonly player?: Readonly<Record<string, string>>;
  /** Monsters, and the player's items. */
  readonly members: readonly { readonly count: number; readonly name: string }[];
}

export const PLAYER = "player";
const EXAMPLE = 'such as "base:ogre" or "3 base:kobold, base:goblin"';

/** Throws a `Mistake` for text that is no side. */
export function parseSide(text: string): WrittenSide {
  if (text.length > ARENA_LIMITS.text) throw new Mistake(`a side has at most ${ARENA_LIMITS.text} characters.`);
  const parts = text.split(",").flatMap((part) => part.trim() || []);
  if (parts.length === 0) throw new Mistake(`a side needs someone to fight, ${EXAMPLE}.`);
  const [player, rival] = parts.filter(isPlayer);
  if (rival !== undefined) throw new Mistake("a fight has only one player.");
  const members = parts.filter((part) => !isPlayer(part)).map(parseMember);
  return player === undefined ? { members } : { player: parseBuild(player), members };
}

export function writeSide({ player, members }: WrittenSide): string {
  const build = player && [PLAYER, ...Object.entries(player).map(([key, value]) => `${key}=${writeValue(value)}`)];
  const others = members.map(({ count, name }) => (count === 1 ? name : `${count} ${name}`));
  return [...(build ? [build.join(" ")] : []), ...others].join(", ");
}

function isPlayer(part: string): boolean {
  return part.split(/\s/)[0] === PLAYER;
}

function parseMember(part: string): WrittenSide["members"][number] {
  const [, digits = "1", name] = /^(?:(-?[\d.]+)\s+)?(\S+)$/.exec(part) ?? [];
  if (name === undefined || /^\d+$/.test(name))
    throw new Mistake(`cannot read ${quote(part)}. Give a count and an id, with commas between them, ${EXAMPLE}.`);
  if (name === PLAYER) throw new Mistake(`a fight has only one player, so "${PLAYER}" takes no count.`);
  const count = Number(digits);
  if (!Number.isInteger(count) || count < 1 || count > ARENA_LIMITS.side)
    throw new Mistake(`the count in ${quote(part)} must be a whole number from 1 to ${ARENA_LIMITS.side}.`);
  return { count, name };
}

function parseBuild(part: string): Record<string, string> {
  const words = part.match(/(?:"[^"]*"|\S)+/g) ?? [];
  const pairs = words.slice(1).map((word): [string, string] => {
    const [, key, value] = /^([^=]+)=(.+)$/.exec(word) ?? [];
    if (key === undefined || value === undefined)
      throw new Mistake(`cannot read ${quote(word)}. A player is like "player level=3, 2 base:healing_potion".`);
    return [key, value.replaceAll('"', "")];
  });
  return Object.fromEntries(pairs);
}

function writeValue(value: string): string {
  return /\s/.test(value) ? `"${value}"` : value;
}
