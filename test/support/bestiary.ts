import type { Locator, Page } from "@playwright/test";

/** The Workshop's bestiary as a user sees and works it. */
export class Bestiary {
  readonly page: Page;
  readonly region: Locator;
  readonly search: Locator;
  readonly list: Locator;
  readonly rows: Locator;
  readonly form: Locator;

  constructor(page: Page) {
    this.page = page;
    this.region = page.getByRole("region", { name: "Bestiary" });
    this.search = this.region.getByRole("searchbox", { name: "Search the bestiary" });
    this.list = this.region.getByRole("listbox");
    this.rows = this.list.getByRole("option");
    this.form = this.region.getByRole("form");
  }

  show(side: "Code" | "Bestiary" = "Bestiary") {
    return this.page.getByRole("group", { name: "Edit as" }).getByRole("button", { name: side }).click();
  }

  async choose(id: string) {
    await this.search.fill(id);
    await this.list.getByTitle(id, { exact: true }).click();
    await this.form.getByText(id, { exact: true }).waitFor();
  }

  /** A field's whole row, with who set it. */
  field(label: string) {
    return this.form.getByRole("group", { name: `${label} field`, exact: true });
  }

  control(label: string) {
    return this.region.getByLabel(label, { exact: true });
  }

  async add(label: string, search: string) {
    await this.control(`Add to ${label}`).click();
    await this.field(label)
      .getByRole("textbox", { name: /^Find a/ })
      .fill(search);
    await this.page.keyboard.press("Enter");
  }
}

/** An edit file of this many monsters. */
export function swarm(count: number): string {
  const record = (n: number) =>
    `N: ${n} : Mite ${n}\nL: ${n % 50} : Common : No\nG: x : #c0a080\nB: HIT : HURT : 1d2\n`;
  return Array.from({ length: count }, (_, index) => record(index + 1)).join("\n");
}
