/** Made by `scripts/bundled-mods.ts`. */
declare module "virtual:bundled-mods" {
  const catalogue: readonly {
    readonly id: string;
    /** The ids of its dependencies. */
    readonly needs: readonly string[];
    /** The address of a JSON object of texts by path. */
    readonly files: string;
    readonly tests: string | undefined;
  }[];
  export default catalogue;
}
