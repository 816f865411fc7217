import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h, type JSX } from "preact";
import { tokenise } from "../../../src/formats/lua/lua-tokens.ts";
import { routeHref } from "../../ui/route.ts";
import { known, type Page, resolveLink } from "./page.ts";
import { imageAt, PAGES } from "./pages.ts";

export function hrefOf({ name, sections }: Page, slug = ""): string {
  return routeHref("docs", slug === "" || slug === sections[0]?.slug ? { page: name } : { page: name, section: slug });
}

export function sectionId(slug: string): string {
  return `docs-${slug}`;
}

/** A page as elements. HTML in it stays text. */
export function Markdown({ page }: { readonly page: Page }): JSX.Element {
  const all = (tokens: readonly Token[] | undefined): ComponentChildren => known(tokens).map((token) => one(token));

  function one(token: MarkedToken, slug?: string): ComponentChildren {
    switch (token.type) {
      case "heading":
        // The bar has the app's one h1.
        return h(
          `h${Math.min(token.depth + 1, 6)}`,
          { id: slug && sectionId(slug), tabIndex: -1 },
          all(token.tokens),
          token.depth > 1 && <a class="docs-anchor" href={hrefOf(page, slug)} aria-label="Link to this section" />,
        );
      case "paragraph":
        return <p>{all(token.tokens)}</p>;
      case "blockquote":
      case "strong":
      case "em":
      case "del":
        return h(token.type, null, all(token.tokens));
      case "br":
      case "hr":
        return h(token.type, null);
      case "codespan":
        return <code>{token.text}</code>;
      case "code":
        return <pre tabIndex={0}>{token.lang?.startsWith("lua") ? coloured(token.text) : token.text}</pre>;
      case "list": {
        const items = token.items.map((item) => h("li", null, all(item.tokens)));
        return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
      }
      case "table":
        return table(token);
      case "link":
        return link(token);
      case "image":
        return <img src={imageAt(resolveLink(page, token.href)?.path ?? "")} alt={token.text} loading="lazy" />;
      case "text":
        return token.tokens ? all(token.tokens) : withoutEntities(token.text);
      case "html":
        return token.text.startsWith("<!--") ? null : token.text;
      case "escape":
        return token.text;
      default:
        return null;
    }
  }

  function table({ header, rows }: Tokens.Table): JSX.Element {
    const row = (cells: readonly Tokens.TableCell[]): JSX.Element => (
      <tr>
        {cells.map((cell) =>
          h(cell.header && cell.text !== "" ? "th" : "td", { style: { textAlign: cell.align } }, all(cell.tokens)),
        )}
      </tr>
    );
    return (
      <div class="docs-table" tabIndex={0}>
        <table>
          <thead>{row(header)}</thead>
          <tbody>{rows.map(row)}</tbody>
        </table>
      </div>
    );
  }

  function link({ href, tokens }: Tokens.Link): JSX.Element {
    const place = resolveLink(page, href);
    if (!place) {
      return (
        <a href={href} target="_blank" rel="noreferrer">
          {all(tokens)}
        </a>
      );
    }
    const target = PAGES.find(({ path }) => path === place.path);
    // The rest of the repository is not in the app.
    if (!target) return <span title={place.path}>{all(tokens)}</span>;
    return <a href={hrefOf(target, place.slug)}>{all(tokens)}</a>;
  }

  return <>{page.sections.flatMap(({ slug, blocks }) => blocks.map((block) => one(block, slug)))}</>;
}

function coloured(lua: string): ComponentChildren {
  let at = 0;
  const parts = tokenise(lua)
    .filter(({ type }) => type !== "name" && type !== "symbol")
    .flatMap(({ type, start, end }) => [
      lua.slice(at, start),
      h("span", { class: `docs-${type}` }, lua.slice(start, (at = end))),
    ]);
  return [...parts, lua.slice(at)];
}

function withoutEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent);
}
