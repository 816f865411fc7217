export { EDIT_FILE, MANIFEST } from "../formats/fixtures.ts";

export const RECIPE = `# A fen under the keep.
layoutstyle onion
xsize 24
ysize 18
layoutoptions1 2
symmetry 1
difficulty 3
dungeon_level 1
dungeon_depth 3
`;

export const VAULT = `name: Sunken well
weight: 2
depth: 1-5
rotate: yes
k = monster kobold, hp 5, weight 3 | floor
+ = door
map
#####
#.k.+
#####
`;
