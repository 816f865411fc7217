import { withArticle } from "../protocol/article.ts";
import { pluralOf } from "../protocol/plural.ts";
import { required, t } from "../schema/types.ts";
import { type ApiFunction, apiFunction } from "./binding/declare.ts";

/** What a name is billed, whether or not its answer is remembered. */
const WORDING_COST = 100;

const name = required(t.string(), "What one is called.");

export const ENGLISH: readonly ApiFunction[] = [
  apiFunction({
    name: "english.with_article",
    doc: 'Puts "a" or "an" before a name, by its sound: "an hourglass", "a unicorn".',
    example: `print("You smell " .. english.with_article("ogre") .. ".")`,
    params: { name },
    returns: t.string(),
    run(args, { sandbox }) {
      sandbox.charge(WORDING_COST + args.name.length);
      return withArticle(args.name);
    },
  }),
  apiFunction({
    name: "english.plural",
    doc: 'The plural of a name: "flasks of brine", "wolves".',
    example: `print("3 " .. english.plural("flask of brine"))`,
    params: { name },
    returns: t.string(),
    run(args, { sandbox }) {
      sandbox.charge(WORDING_COST + 5 * args.name.length);
      return pluralOf(args.name);
    },
  }),
];
