import init, {
  CollapseSimpleStatement,
  Config,
  formatCode,
  IndentType,
  type InitInput,
  LuaVersion,
  OutputVerification,
} from "@johnnymorganz/stylua/web";

/** StyLua lays these numerals out well, but crashes when it checks its result: hexadecimal floats, and 64 bits. */
const UNVERIFIABLE = /0x([\da-f]{16}|[\da-f]*[.p])/i;

/** Lays Lua out as stylua.toml does for the bundled mods. It throws on text that does not parse. */
export async function formatLua(source: string, wasm: InitInput): Promise<string> {
  await init({ module_or_path: wasm });
  const config = Config.new();
  config.syntax = LuaVersion.Lua53;
  config.column_width = 120;
  config.indent_type = IndentType.Spaces;
  config.indent_width = 2;
  config.collapse_simple_statement = CollapseSimpleStatement.ConditionalOnly;
  const verification = UNVERIFIABLE.test(source) ? OutputVerification.None : OutputVerification.Full;
  return formatCode(source, config, undefined, verification);
}
