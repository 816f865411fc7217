import { parseDice, rollDice } from "../../grid/dice.ts";
import { Random } from "../../grid/random.ts";
import type { Sandbox } from "../../lua/contract.ts";
import type { LuaValue } from "../../lua/values.ts";
import type { Numeric } from "../../protocol/numeric.ts";
import { Mistake } from "../../protocol/problem.ts";
import { isFiniteNumber } from "../../schema/numbers.ts";
import { defaulted, optional, required, t } from "../../schema/types.ts";
import { type ApiClass, membersOf } from "../binding/declare.ts";

const { method } = membersOf<Random>();

const LIST = required(t.table(), "A list of anything.");
/** What reading one item of a list, or rolling one die, is billed. */
const ITEM_COST = 4;

/** The items themselves, not copies, up to the first nil. */
function itemsOf(sandbox: Sandbox, list: object): LuaValue[] {
  if (!sandbox.isTable(list)) throw new Mistake("the list must be a table.");
  const items: LuaValue[] = [];
  for (let item = sandbox.get(list, 1); item !== undefined; item = sandbox.get(list, items.length + 1)) {
    items.push(item);
  }
  sandbox.charge(items.length * ITEM_COST);
  return items;
}

export const RNG: ApiClass<Random> = {
  name: "Rng",
  doc: "A stream of random numbers. The same seed always gives the same ones.",
  type: Random,
  properties: {},
  methods: {
    int: method({
      doc: "An integer from `min` to `max`, both included.",
      example: `local x = rng:int(2, 20)`,
      params: { min: required(t.integer(), "The least."), max: required(t.integer(), "The most.") },
      returns: t.integer(),
      run(random, { min, max }) {
        if (min > max) throw new Mistake(`there is no integer from ${min} to ${max}. Make max at least min.`);
        return random.anyInt(min, max);
      },
    }),
    float: method({
      doc: "A number from 0 up to 1, or from `min` up to `max`.",
      example: `local angle = rng:float(0, 2 * math.pi)`,
      params: { min: defaulted(t.number(), 0, "The least."), max: defaulted(t.number(), 1, "What it stays under.") },
      returns: t.number(),
      run(random, { min, max }) {
        if (min > max) throw new Mistake(`there is no number from ${min} to ${max}. Make max at least min.`);
        return Number(min) + random.float() * (Number(max) - Number(min));
      },
    }),
    chance: method({
      doc: "True with a probability.",
      example: `if rng:chance(0.25) then print("one time in four") end`,
      params: { probability: required(t.number(), "From 0, never, to 1, always.") },
      returns: t.boolean(),
      run: (random, { probability }) => random.chance(Number(probability)),
    }),
    roll: method({
      doc: "Rolls dice.",
      example: `local damage = rng:roll("2d6+1")`,
      params: { dice: required(t.dice(), `Such as "2d6+1", "d8" or "3".`) },
      returns: t.integer(),
      run(random, args, { sandbox }) {
        const dice = parseDice(args.dice);
        sandbox.charge((dice?.count ?? 0) * ITEM_COST);
        return dice && rollDice(dice, random);
      },
    }),
    pick: method({
      doc: "One item of a list, or nil if it is empty.",
      example: `local side = rng:pick({ "north", "south" })`,
      params: { list: LIST },
      returns: t.any(),
      run: (random, { list }, { sandbox }) => random.pick(itemsOf(sandbox, list)),
    }),
    weighted: method({
      doc: "One key of a table of weights, or nil if none is above 0.",
      example: `local size = rng:weighted({ small = 5, large = 1 })`,
      params: { weights: required(t.table(), "A number for each key. A list of numbers gives an index.") },
      returns: optional(t.any(), "The key."),
      run(random, { weights }, { sandbox }) {
        if (!sandbox.isTable(weights)) throw new Mistake("the weights must be a table.");
        const entries: { key: LuaValue; weight: Numeric }[] = [];
        sandbox.forEach(weights, (weight, key) => {
          if (isFiniteNumber(weight)) entries.push({ key, weight });
          else throw new Mistake("every weight must be a number, as in { small = 5, large = 1 }.");
        });
        sandbox.charge(entries.length * ITEM_COST);
        return random.weighted(entries, ({ weight }) => weight)?.key;
      },
    }),
    shuffle: method({
      doc: "A new list of the same items in random order. The list itself is left alone.",
      example: `local order = rng:shuffle({ "north", "east", "south", "west" })`,
      params: { list: LIST },
      returns: t.list(t.any()),
      run: (random, { list }, { sandbox }) => random.shuffle(itemsOf(sandbox, list)),
    }),
  },
};
