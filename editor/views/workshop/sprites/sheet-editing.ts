import { computed, effect, signal } from "@preact/signals";
import { objectOf } from "../../../../src/formats/editing/json.ts";
import { isConflictCopy, isPicturePath } from "../../../../src/formats/mod/mod-paths.ts";
import {
  blankRaster,
  heightened,
  type Raster,
  readRaster,
  writeRaster,
} from "../../../../src/formats/picture/raster.ts";
import {
  cellArea,
  gridOf,
  gridSize,
  type PixelSize,
  type SheetPlace,
} from "../../../../src/formats/picture/sheet-grid.ts";
import { checkPicture, LARGEST_SIDE } from "../../../../src/formats/picture/tile.ts";
import type { SheetGrid } from "../../../../src/protocol/look.ts";
import type { DefinitionView } from "../../../../src/protocol/mods.ts";
import { sameBytes } from "../../../../src/protocol/same-bytes.ts";
import { type Draft, movesBetween } from "../../../project/drafts/drafts-store.ts";
import { type FileAddress, fileKey, sameFile } from "../../../project/drafts/file-address.ts";
import { changesProblem, freePath } from "../../../project/drafts/paths.ts";
import { notify } from "../../../ui/notices.tsx";
import type { Workshop } from "../state/workshop.ts";

const USUAL_SIDE = 16;
/** Wide enough for the cells of a joined wall. */
const NEW_SHEET = { width: 16 * USUAL_SIDE, height: 4 * USUAL_SIDE };

/** A sheet that the preview has loaded. */
export interface LoadedSheet {
  readonly id: string;
  readonly file: FileAddress;
  readonly grid: SheetGrid;
}

/** What the Sprites tool is on: a PNG, the grid over it, and a cell. */
export class SheetEditing {
  readonly sheets = signal<readonly LoadedSheet[]>([]);
  /** What the user has set for each file, by `fileKey`. */
  readonly #choices = signal<ReadonlyMap<string, { readonly grid?: SheetGrid; readonly place?: SheetPlace }>>(
    new Map(),
  );
  /** The last write, which need not be decoded again. */
  #written: { readonly bytes: Uint8Array; readonly raster: Raster } | undefined;

  /** The draft's PNGs, the sheets of the other loaded mods, and whichever other PNG has been opened. */
  readonly files = computed((): FileAddress[] => {
    const { project, sheet } = this.workshop;
    const draft = project.workspace.draft.value;
    const paths = [...(draft?.files.keys() ?? [])].filter((path) => isPicturePath(path) && !isConflictCopy(path));
    const own = draft ? paths.toSorted().map((path) => ({ source: draft.key, path })) : [];
    const all = [...own, ...this.sheets.value.map(({ file }) => file), ...(sheet.value ? [sheet.value] : [])];
    return [...new Map(all.map((file) => [fileKey(file), file])).values()].filter((file) =>
      project.sources.bytesAt(file),
    );
  });

  readonly #firstOwn = computed(() => this.files.value.find(({ source }) => source === this.workshop.draftKey.value));
  readonly hasOwn = computed(() => this.#firstOwn.value !== undefined);

  /** Until one is chosen, the draft's first. No other takes the place of one that is deleted, to be drawn on unawares. */
  readonly file = computed(() => {
    const chosen = this.workshop.sheet.value;
    if (!chosen || !this.workshop.project.sources.find(chosen.source)) return this.#firstOwn.value;
    return this.files.value.find((file) => sameFile(file, chosen));
  });

  readonly bytes = computed(() => this.file.value && this.workshop.project.sources.bytesAt(this.file.value));
  readonly outline = computed(() => this.bytes.value && checkPicture(this.bytes.value, "sheet"));
  readonly isReadOnly = computed(() => this.workshop.project.drafts.find(this.file.value?.source) === undefined);

  readonly raster = computed(() => {
    const bytes = this.bytes.value;
    return bytes && (this.#written?.bytes === bytes ? this.#written.raster : readRaster(bytes));
  });

  readonly #size = computed((): PixelSize => {
    const outline = this.outline.value;
    return outline && !("problem" in outline) ? outline : { width: 0, height: 0 };
  });

  readonly #choice = computed(() => this.file.value && this.#choices.value.get(fileKey(this.file.value)));

  readonly grid = computed(
    () =>
      this.#choice.value?.grid ??
      this.sheets.value.findLast(({ file }) => sameFile(file, this.file.value))?.grid ??
      likelyGrid(this.#size.value),
  );

  /** The last column and row. */
  readonly last = computed(() => gridSize(this.grid.value, this.#size.value));

  /** The chosen cell. There is none while the picture is smaller than a cell. */
  readonly place = computed((): SheetPlace | undefined => {
    const [wanted, last] = [this.#choice.value?.place ?? { column: 1, row: 1 }, this.last.value];
    const place = { column: Math.min(wanted.column, last.column), row: Math.min(wanted.row, last.row) };
    return place.column > 0 && place.row > 0 ? place : undefined;
  });

  readonly area = computed(() => this.place.value && cellArea(this.grid.value, this.place.value));

  constructor(readonly workshop: Workshop) {
    const { project, sheet, draftKey } = workshop;
    project.drafts.watch((before, after, isOwn) => after && this.#follow(before, after, isOwn));
    // Another draft starts on its own first sheet.
    let lastDraft = draftKey.peek();
    effect(() => {
      if (draftKey.value !== lastDraft && sheet.peek()?.source === lastDraft) sheet.value = undefined;
      lastDraft = draftKey.value;
    });
    // Once a sheet is shown it is the chosen one, whatever comes to be first.
    effect(() => {
      const file = this.file.value;
      if (file && !sameFile(file, sheet.peek())) sheet.value = file;
    });
  }

  /** Reads which sheets the preview has loaded. */
  async refresh(): Promise<void> {
    const { preview } = this.workshop;
    const definitions = (await (await preview.knowledge())?.definitions("sheet")) ?? [];
    const sheets = await Promise.all(definitions.map((definition) => this.#loaded(definition)));
    this.sheets.value = sheets.flat();
  }

  choose(change: { readonly grid: SheetGrid } | { readonly place: SheetPlace }): void {
    const file = this.file.peek();
    if (file)
      this.#choices.value = new Map(this.#choices.peek()).set(fileKey(file), { ...this.#choice.peek(), ...change });
  }

  /** Stores a stroke, as typing is stored. */
  write(raster: Raster): void {
    const file = this.file.peek();
    if (!file || this.isReadOnly.peek()) return;
    const bytes = writeRaster(raster);
    const changes = this.#fitting(file, bytes);
    if (!changes) return;
    this.#written = { bytes, raster };
    this.workshop.project.actions.edit(file.source, changes);
    this.workshop.tiles.areShown.value = true;
  }

  addSheet(): void {
    const { project } = this.workshop;
    const draft = project.workspace.draft.peek();
    if (!draft) return;
    const file = { source: draft.key, path: freePath(draft.files.keys(), "tiles/sheet.png") };
    const changes = this.#fitting(file, writeRaster(blankRaster(NEW_SHEET)));
    if (changes && project.actions.changeFiles(`Added ${file.path}.`, draft.key, changes))
      this.workshop.openSheet(file);
  }

  /** A sheet grows only downwards, as another column would move the cells of a tile that runs over a row's end. */
  addRow(): void {
    const [file, raster, grid] = [this.file.peek(), this.raster.peek(), this.grid.peek()];
    if (!file || !raster || this.isReadOnly.peek()) return;
    if ("problem" in raster) return refuse(`${file.path} ${raster.problem}`);
    const place = { column: 1, row: this.last.peek().row + 1 };
    const height = cellArea(grid, place).y + grid.height;
    if (height > LARGEST_SIDE.sheet) return refuse(`A sheet is at most ${LARGEST_SIDE.sheet} pixels on a side.`);
    const changes = this.#fitting(file, writeRaster(heightened(raster, height)));
    if (changes && this.workshop.project.actions.changeFiles(`Added a row to ${file.path}.`, file.source, changes))
      this.choose({ place });
  }

  /** Stays on the file, with its grid and its cell, when it is renamed or its read-only mod is copied to a draft. */
  #follow(before: Draft | undefined, after: Draft, isOwn: boolean): void {
    const file = this.file.peek();
    if (!file) return;
    const source = this.workshop.project.sources.find(file.source);
    const isCopy = !before && isOwn && source?.readOnly && source.name === after.name;
    const copied = isCopy && sameBytes(after.files.get(file.path), this.bytes.peek()) ? file.path : undefined;
    const path = before?.key === file.source ? movesBetween(before, after).get(file.path) : copied;
    if (path === undefined) return;
    const next = { source: after.key, path };
    const choice = { ...this.#choice.peek(), grid: this.grid.peek() };
    this.#choices.value = new Map(this.#choices.peek()).set(fileKey(next), choice);
    this.workshop.sheet.value = next;
  }

  /** The change that writes a file, unless that would put the draft over a limit. */
  #fitting({ source, path }: FileAddress, bytes: Uint8Array): Map<string, Uint8Array> | undefined {
    const changes = new Map([[path, bytes]]);
    const problem = changesProblem(this.workshop.project.drafts.find(source)?.files ?? new Map(), changes);
    return problem === undefined ? changes : refuse(problem);
  }

  /** The file is that of the mod which last set it, and a patch may have. */
  async #loaded({ id, origin, fields }: DefinitionView): Promise<LoadedSheet[]> {
    const { preview } = this.workshop;
    const trail = await preview.client.trail("sheet", id).catch(() => undefined);
    const { mod } = trail?.["file"]?.at(-1)?.origin ?? origin;
    const source = preview.running.peek()?.mods.find(({ name }) => name === mod)?.key;
    // The cast is safe: loading has checked these fields.
    const sheet = objectOf(fields) as { file: string; size: number };
    return source === undefined ? [] : [{ id, file: { source, path: sheet.file }, grid: gridOf(sheet) }];
  }
}

export function refuse(reason: string): undefined {
  notify({ tone: "error", topic: "sprites", text: `Nothing was changed. ${reason}` });
  return undefined;
}

/** The first of the usual grids that fits a picture exactly. */
function likelyGrid(picture: PixelSize): SheetGrid {
  const usual = [USUAL_SIDE, 24, 12, 8].flatMap((size) => [gridOf({ size }), gridOf({ size, spacing: 1 })]);
  const fits = ({ width, spacing }: SheetGrid): boolean =>
    [picture.width, picture.height].every((pixels) => (pixels + spacing) % (width + spacing) === 0);
  return usual.find(fits) ?? gridOf({ size: Math.max(1, Math.min(USUAL_SIDE, picture.width, picture.height)) });
}
