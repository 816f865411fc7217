import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type UserConfig } from "vite";
import { PLAYER_PAGE } from "../src/formats/share/game-page.ts";
import { bundledModsPlugin } from "./bundled-mods.ts";
import { root } from "./paths.ts";

export const oxc: UserConfig["oxc"] = { jsx: { runtime: "automatic", importSource: "preact" } };

const NEW_WORKER = /new Worker\(new URL\("([^"]+)", import\.meta\.url\)[^)]*\)/;

/** Adds the page that exported games are made from: Play alone, with its worker, styles and fonts inside. */
export function playerPage(): Plugin {
  return {
    name: "tallow:player",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: PLAYER_PAGE, source: await buildPlayer() });
    },
    configureServer({ middlewares }) {
      middlewares.use(
        `/${PLAYER_PAGE}`,
        (_, response, next) => void buildPlayer().then((page) => response.end(page), next),
      );
    },
  };
}

async function buildPlayer(): Promise<string> {
  const result = await build({
    root,
    configFile: false,
    publicDir: false,
    mode: "player",
    logLevel: "warn",
    plugins: [bundledModsPlugin([]), inlineWorkers],
    oxc,
    // A page on disk cannot start a worker that is a module.
    worker: {
      format: "iife",
      // In this format the bundler does not stand in for `require`, and a UMD library that finds none exports nothing.
      rolldownOptions: { transform: { define: { "typeof require": '"function"' } }, output: { topLevelVar: false } },
    },
    build: {
      write: false,
      target: "es2023",
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: (file) => /-latin-(?!ext).*\.woff2$|\.svg$/.test(file),
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { input: join(root, "editor/shell/player-main.tsx"), output: { codeSplitting: false } },
    },
  });
  const files = "output" in result ? result.output : [];
  const script = files.flatMap((file) => (file.type === "chunk" ? [file.code] : [])).join("");
  const styles = files.flatMap((file) =>
    file.type === "asset" && file.fileName.endsWith(".css") ? [file.source] : [],
  );
  return pageOf(script.replace(/<(?=\/?script|!--)/gi, "\\x3c"), withoutOtherFiles(styles.join("")));
}

function pageOf(script: string, styles: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data:",
  ].join("; ");
  const icon = readFileSync(join(root, "editor/ui/styles/candle.svg"), "base64");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon}" />`,
    `<style>${styles}</style>`,
  ];
  return readFileSync(join(root, "editor/shell/player.html"), "utf8")
    .replace("</head>", () => `${head.join("\n")}\n</head>`)
    .replace("</body>", () => `<script type="module">${script}</script>\n</body>`);
}

/** Drops the fonts that were not put inside. Text in those scripts takes the system's. */
function withoutOtherFiles(styles: string): string {
  return styles
    .replace(/@font-face\{[^}]*\}/g, (rule) => (rule.includes("data:") ? rule : ""))
    .replace(/,\s*url\([^)]*\.woff\)\s*format\([^)]*\)/g, "");
}

const inlineWorkers: Plugin = {
  name: "tallow:inline-workers",
  enforce: "pre",
  transform: {
    filter: { code: NEW_WORKER },
    handler: (code) =>
      `import InlineWorker from "${NEW_WORKER.exec(code)?.[1]}?worker&inline";` +
      code.replace(NEW_WORKER, "new InlineWorker()"),
  },
};
