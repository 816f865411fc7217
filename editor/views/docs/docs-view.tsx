import { BookX } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { navigate, route } from "../../ui/route.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { TextField } from "../../ui/text-field.tsx";
import { hrefOf, htmlOf, sectionId } from "./markdown.ts";
import type { Page } from "./page.ts";
import { PAGES } from "./pages.ts";
import { type Hit, indexPages } from "./search.ts";
import { once } from "../../ui/once.ts";
import "./docs.css";

const DEEPEST_LISTED = 3;

type Search = (query: string) => Hit[];

/** `#/docs?page=modding&section=events`. The pages are indexed at the first search. */
export function createDocsView(): ComponentType {
  const index = once(() => indexPages(PAGES));
  return () => <DocsView search={(query) => index()(query)} />;
}

function DocsView({ search }: { readonly search: Search }): JSX.Element {
  const { view, params } = route.value;
  const page = params.has("page") ? PAGES.find(({ name }) => name === params.get("page")) : PAGES[0];
  const article = useRef<HTMLElement>(null);
  const [query, setQuery] = useState("");
  /** On a narrow screen the lists take the place of the page. */
  const [isListing, setListing] = useState(false);
  const html = useMemo(() => page && htmlOf(page), [page]);

  useLayoutEffect(() => {
    const heading = document.getElementById(sectionId(params.get("section") ?? ""));
    if (heading) heading.scrollIntoView();
    else article.current?.scrollTo(0, 0);
    (heading ?? article.current)?.focus({ preventScroll: true });
  }, [params]);
  useEffect(() => {
    if (page && view === "docs") document.title = `${page.title} · Tallow docs`;
  }, [page]);

  const find = (text: string): void => {
    setQuery(text);
    setListing(true);
  };
  const follow = ({ target }: Event): void => {
    const link = target instanceof Element && target.closest("a");
    if (!link) return;
    setListing(false);
    // The reader has scrolled away, and the address will not change to bring them back.
    if (link.href === location.href) navigate("docs", Object.fromEntries(params), { replace: true });
  };
  return (
    <div class="docs" data-listing={isListing} onClick={follow}>
      <div class="docs-find">
        <TextField type="search" label="Search the docs" value={query} onText={find} />
        <button type="button" class="button" aria-expanded={isListing} onClick={() => setListing(!isListing)}>
          Contents
        </button>
      </div>
      <div class="docs-lists">
        {query.trim() === "" ? <Pages current={page} /> : <Hits search={search} query={query} />}
        {page && query.trim() === "" && <Contents page={page} slug={params.get("section")} />}
      </div>
      <article ref={article} class="docs-page" aria-label={page?.title} tabIndex={0}>
        {html ? (
          <div class="docs-text" dangerouslySetInnerHTML={{ __html: html }} />
        ) : (
          <div class="docs-text">
            <EmptyState icon={BookX} title="There is no such page">
              Choose one from the list, or search for it.
            </EmptyState>
          </div>
        )}
      </article>
    </div>
  );
}

function Pages({ current }: { readonly current: Page | undefined }): JSX.Element {
  return (
    <nav class="docs-pages" aria-label="Pages">
      {PAGES.map((page) => (
        <a key={page.name} href={hrefOf(page)} aria-current={page === current ? "page" : undefined}>
          {page.title}
        </a>
      ))}
    </nav>
  );
}

function Contents({ page, slug }: { readonly page: Page; readonly slug: string | null }): JSX.Element | null {
  const listed = page.sections.filter(({ depth }) => depth > 1 && depth <= DEEPEST_LISTED);
  if (listed.length === 0) return null;
  return (
    <nav class="docs-contents" aria-label="On this page">
      <p class="caption">On this page</p>
      {listed.map((section) => (
        <a
          key={section.slug}
          href={hrefOf(page, section.slug)}
          data-depth={section.depth}
          aria-current={section.slug === slug ? "location" : undefined}
        >
          {section.title}
        </a>
      ))}
    </nav>
  );
}

function Hits({ search, query }: { readonly search: Search; readonly query: string }): JSX.Element {
  const hits = useMemo(() => search(query), [query]);
  return (
    <nav class="docs-pages" aria-label="Search results">
      <p class="caption" role="status">
        {hits.length === 0 ? "Nothing found. Try fewer words." : `Best matches: ${hits.length}`}
      </p>
      {hits.map(({ page, section, excerpt }) => (
        <a key={`${page.name} ${section.slug}`} class="docs-hit" href={hrefOf(page, section.slug)}>
          <b>{section.title}</b> <small>{page.title}</small> <span>{excerpt}</span>
        </a>
      ))}
    </nav>
  );
}
