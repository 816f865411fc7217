import { describe, expect, test } from "vitest";
import { withArticle } from "../../src/protocol/article.ts";
import { pluralOf } from "../../src/protocol/plural.ts";
import { enact, Game, load, tiny } from "../support/mods.ts";

const listed = (text: string): string[] => text.trim().split(/\s*[|\n]\s*/);

test("an article goes by sound", () => {
  const wanted = listed(`
    an hourglass | an heirloom | an honest thief | an Honour Guard | an hour-long candle | a hound | a herb | a honey bee
    a unicorn | a unique ring | a uniform | a used wand | a usurper | a ukulele | a uranium rod | a utility belt | a U-boat
    an umber hulk | an undead knight | an unidentified scroll | an uninscribed ring | an unimportant rat | an urn
    an Uruk | an urchin | an usher | an ugly thing | an utter fool | an uncursed potion | an unnamed horror | an upstart
    a ewe | a ewer | a eunuch | a Eurypterid | a euphoria potion | an eye | an elf | an imp | an ooze | an Ancient Wyrm
    a one-eyed ogre | a once-holy relic | a ouija board | an onion | an oni | an oneiric mist | an onerous task
    an Élan | an Ölm | an île | an Æsir | an Ørm | an Ångström | an Über-orc | a Ñandú | an E\u0301lan | a Дракон | a 龍
    an 8-legged thing | an 11-headed hydra | an 18th level mage | an 80-foot worm | a 7-headed hydra | a 110 volt eel
    a +1 sword | a +8 sword | a -1 dagger | a #8 key | an "evil" eye | an (empty) flask | an *Identify* scroll | an 🔥 imp
    a yeti | a yellow mold | an Yggdrasil seed | an Ymir | an X-ray wand | a xorn | a xvart | an L-shaped room
    an HP potion | an SMG | an MP5 | an FBI agent | a UFO | a TNT barrel | a HUGE rat | a SKELETON | an ORC | a RAT`);
  expect(wanted.map((each) => withArticle(each.replace(/^an? /, "")))).toEqual(wanted);
});

test("a plural is that of the noun", () => {
  const pairs = listed(`
    rusty, bent sword > rusty, bent swords | bottle o' rum > bottles o' rum | virus > viruses | frost nova > frost novas
    flask of brine > flasks of brine | peach > peaches | knife > knives | torch > torches | wolf > wolves | box > boxes
    staff > staves | quarterstaff > quarterstaves | Staff of Olórin > Staves of Olórin | dwarf > dwarves | oaf > oafs
    man-at-arms > men-at-arms | man at arms > men at arms | lady-in-waiting > ladies-in-waiting | passer-by > passers-by
    will-o'-the-wisp > will-o'-the-wisps | will o' the wisp > will o' the wisps | jack-in-the-box > jack-in-the-boxes
    man-o'-war > men-o'-war | half-elf > half-elves | mother-of-pearl ring > mother-of-pearl rings
    scroll labelled FOO > scrolls labelled FOO | potion called healing > potions called healing
    scroll "ELAM EBOW" > scrolls "ELAM EBOW" | ring engraved with runes > rings engraved with runes
    old engraved ring > old engraved rings | Grom the Bold > Groms the Bold | knight errant > knights errant
    pair of boots > pairs of boots | boots > boots | Kobold corpse > Kobold corpses | wizard's hat > wizard's hats
    arrow (+1) > arrows (+1) | arrow +1 > arrows +1 | +1 arrow > +1 arrows | mail [4,+0] > mail [4,+0] | AK-47 > AK-47s
    dart {cursed} > darts {cursed} | Laser Mk II > Lasers Mk II | level 3 scroll > level 3 scrolls | Boo! > Boos!
    Goblin Shaman > Goblin Shamans | talisman > talismans | Lizardman > Lizardmen | human > humans | omen > omens
    ruby > rubies | key > keys | topaz > topazes | lens > lenses | mantis > mantises | glass > glasses | pike > pikes
    lich > liches | monarch > monarchs | arch > arches | stomach > stomachs | Cyclops > Cyclopes | succubus > succubi
    fungus > fungi | vortex > vortices | larva > larvae | mouse > mice | dormouse > dormice | woodlouse > woodlice
    blouse > blouses | goose > geese | mongoose > mongooses | tooth > teeth | ox > oxen | die > dice | child > children
    sheep > sheep | jellyfish > jellyfish | gold > gold | lizardfolk > lizardfolk | pumpkin > pumpkins | wolfskin > wolfskins
    potato > potatoes | loaf of bread > loaves of bread | Thief > Thieves | chief > chiefs | axe > axes | vivid mix > vivid mixes
    épée > épées | soufflé > soufflés | McGuffin > McGuffins | KOBOLD > KOBOLDS | 龍 > 龍 | constructor > constructors`).map(
    (pair) => pair.split(" > "),
  );
  expect(pairs.map(([one = ""]) => [one, pluralOf(one)])).toEqual(pairs);
});

const GOOSE = `define.item("quill", { name = "goose", plural = "gaggle", glyph = "/", stacks = true })`;

describe("a plural belongs to its name", () => {
  test.each([
    ["a child with a name", `define.item("it", { extends = "quill", name = "iron dart" })`, "iron darts"],
    ["a child without", `define.item("it", { extends = "quill" })`, "gaggle"],
    ["a child with the same", `define.item("it", { extends = "quill", name = "goose" })`, "gaggle"],
    ["a child with both", `define.item("it", { extends = "quill", plural = "kine", name = "cow" })`, "kine"],
    ["a patch", `define.item("it", { extends = "quill" }) patch.item("quill", { name = "peach" })`, "peaches"],
    [
      "patch.each",
      `define.item("it", { extends = "quill" }) patch.each("item", function(def) def.name = "old " .. def.name end)`,
      "old geese",
    ],
    [
      "patch.each that sets both",
      `define.item("it", { name = "ox", glyph = "o" })
       patch.each("item", function(def) def.name = "old " .. def.name; def.plural = "some old " .. def.plural end)`,
      "some old oxen",
    ],
  ])("%s", (_, init, plural) => {
    const script = `local it = scenario("@").player:give("it", { count = 3 })
      print(it:a_name(), it.plural, defs.get("item", "it").plural)`;
    expect(enact(`${GOOSE} ${init}`, script)).toEqual([`3 ${plural} ${plural} ${plural}`]);
  });

  test.each([
    [`it.name = "peach"`, "peaches"],
    [`it.name = "peach"; it.name = nil`, "gaggle"],
    [`it.name, it.plural = "cow", "kine"`, "kine"],
    [`it.name = "cow"; it.plural = "kine"`, "kine"],
    [`it.name = "cow"; it.plural = "kine"; it.name = "peach"`, "peaches"],
    [`it.name, it.plural = "cow", "kine"; it.name, it.plural = "pig", "swine"`, "swine"],
    [`it.name, it.plural = "cow", "kine"; it.name = "peach"`, "peaches"],
    [`it:change({ name = "cow", plural = "kine" })`, "kine"],
    [`it:change({ name = "cow", plural = "kine" }); it:change({ name = "peach" })`, "peaches"],
    [`it = player:give("quill", { count = 3, name = "peach" })`, "peaches"],
    [`it = player:give("quill", { count = 3, name = "cow", plural = "kine" }); it.name = "peach"`, "peaches"],
    [`it:add_status("ripe", 5)`, "peaches"],
    [`it:add_status("ripe", 5); it:remove_status("ripe")`, "gaggle"],
  ])("in play: %s", (change, plural) => {
    const init = `${GOOSE} define.status("ripe", { name = "ripe", modifies = { name = "peach" } })`;
    const script = `local player = scenario("@").player
      local it = player:give("quill", { count = 3 }); ${change}; print(it:a_name(), it.plural)`;
    expect(enact(init, script)).toEqual([`3 ${plural} ${plural}`]);
  });

  test("one that was set in an earlier turn does not outlast a new name", () => {
    const init = `define.command("go", { label = "Go", run = function(player)
      if state.named then player.name = "peach" else player.plural, state.named = "kine", true end
      print(player.plural)
    end })`;
    expect(new Game(tiny(init)).run("m:go", 2).printed).toEqual(["kine", "peaches"]);
  });

  test("writing back a default plural leaves things able to stack", () => {
    const script = `local player = scenario("@").player
      local it = player:give("peach"); it.plural = it.plural; print(player:give("peach"):a_name())`;
    expect(enact(`define.item("peach", { name = "peach", glyph = "%", stacks = true })`, script)).toEqual([
      "2 peaches",
    ]);
  });

  test("a mod's own kind keeps what it calls a plural", () => {
    const { fields } = load(
      tiny(`declare.kind("word", { fields = { name = { type = "string" }, plural = { type = "string" } } })
        define.word("a", { name = "a", plural = "as" }) define.word("b", { extends = "a", name = "b" })`),
    );
    expect(fields("word", "m:b")).toEqual({ name: "b", plural: "as" });
  });
});

test.each([
  ["", "Wolf of Ash corpses"],
  [`name = "essence of {name}"`, "essences of Wolf of Ash"],
  [`name = "dead {name}"`, "dead Wolves of Ash"],
  [`name = "{name} dust", plural = "heaps of {name} dust"`, "heaps of Wolf of Ash dust"],
])("corpses { %s } are %s", (fields, plural) => {
  const init = `define.corpse("it", { ${fields} }) define.monster("ash", { name = "Wolf of Ash", glyph = "w" })`;
  expect(enact(init, `print(scenario("@").player:give("it", { was = "ash" }).plural)`)).toEqual([plural]);
});

test("a proper name stays one, unless a common noun replaces it", () => {
  const init = `define.monster("grom", { name = "Grom", proper_name = true, glyph = "G" })
    define.monster("azog", { extends = "grom", name = "Azog" })
    define.monster("cub", { extends = "grom", name = "orc cub" })
    define.status("hidden", { name = "hidden", modifies = { name = "urn" } })`;
  const script = `local scene = scenario("@gac", { g = "grom", a = "azog", c = "cub" })
    scene:get("g"):add_status("hidden", 5)
    print(scene:get("g"):a_name(), scene:get("a"):a_name(), scene:get("c"):a_name())`;
  expect(enact(init, script)).toEqual(["an urn Azog an orc cub"]);
});
