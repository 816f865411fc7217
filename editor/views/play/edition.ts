/** True in an exported game, which is Play alone, with its own mods and storage. Each build drops the other's code. */
export const IS_EXPORT = import.meta.env.MODE === "player";
