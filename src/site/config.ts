import type { Page } from "./pages.js";

/** The sidebar's sections, in order. A page may name any other, which comes first. */
const SECTIONS = ["Fly", "Ships", "Other models", "Tools", "Manual", "Models"];
const CLOSED = ["Manual", "Models"];

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M8 0l5 12H3z" fill="#4f7fe8"/><path d="M6 13h4l-2 3z" fill="#e8833a"/></svg>`;

/** Framework's configuration, as plain data. */
export function frameworkConfig(root: string, pages: readonly Page[], revision: string): object {
  const listed = pages
    .filter(({ path }) => path !== "/index")
    .sort((a, b) => a.order - b.order || a.title.localeCompare(b.title, "en"));
  const sections = [...new Set(listed.map(({ section }) => section))].sort(
    (a, b) => SECTIONS.indexOf(a) - SECTIONS.indexOf(b),
  );
  return {
    title: "Wrenchbench",
    root,
    pages: sections.map((name) => ({
      name,
      ...(CLOSED.includes(name) && { open: false }),
      pages: listed.filter(({ section }) => section === name).map(({ title, path }) => ({ name: title, path })),
    })),
    style: "style.css",
    head: `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">`,
    footer: `Built by Wrenchbench at revision ${revision}.`,
    search: true,
    toc: false,
    typographer: true,
    // Links keep their .html, so that the site works on a host that does not guess it.
    preserveExtension: true,
    globalStylesheets: [],
    duckdb: { extensions: { json: null, parquet: null } },
  };
}
