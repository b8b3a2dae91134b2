/** Pages link to one another's source files, as on GitHub. This turns those links into the site's routes. */
import { definitions, GLOSSARY } from "./glossary.js";
import type { MarkdownIt, Token } from "./markdown-it.js";
import type { Page } from "./pages.js";
import { routeOf, type Sources } from "./sources.js";
import { fromTop, placeOfTarget, splitLink } from "./specifiers.js";

export type { MarkdownIt };

type Attributes = Partial<Record<"href" | "title" | "download", string>>;

const ANCHOR = /(<a\b[^>]*?)\shref=(["'])(.*?)\2/g;
const SOURCE = /(<(?:img|video|audio|source|script|link)\b[^>]*?\s(?:src|href)=)(["'])(.*?)\2/g;

/**
 * A markdown-it plugin. A link to something that is not among `routes` or the site's files becomes plain text, and one
 * to the glossary shows its term's definition on hover. `say` hears of each link to a file that does not exist.
 */
export function linkPlugin(
  sources: Sources,
  pages: readonly Page[],
  routes: ReadonlySet<string>,
  say: (message: string) => void,
): (md: MarkdownIt) => MarkdownIt {
  const places = new Map(pages.map(({ path, place }) => [path, place]));
  const [terms, known, reported] = [definitions(sources), new Set([...sources.files.keys()].map(routeOf)), new Set()];

  function attributesOf(md: MarkdownIt, from: string, href: string): Attributes {
    const [path, suffix] = splitLink(href);
    const place = placeOfTarget(from, md.utils.lib.mdurl.decode(path));
    if (place === undefined) return { href };
    const title = place === GLOSSARY ? terms.get(suffix.slice(1)) : undefined;
    const route = routeOf(place);
    if (routes.has(route)) return { href: encodeURI(route) + suffix, ...(title && { title }) };
    // Framework publishes a linked file only if the link is marked as a download.
    if (sources.files.has(place) && !/\.(md|[jt]s)$/.test(place)) return { href: `/${encodeURI(place)}`, download: "" };
    const message = `${from}: the link to ${href} leads nowhere, so it is shown as plain text`;
    if (!known.has(route) && !sources.find(place) && !reported.has(message)) say(message);
    reported.add(message);
    return title ? { title } : {};
  }

  function resolve(md: MarkdownIt, from: string, tokens: readonly Token[]): void {
    tokens.forEach((token, i) => {
      const attrs = Object.fromEntries(token.attrs ?? []);
      if (token.type === "link_open") {
        const { href, ...kept } = attrs;
        const found = attributesOf(md, from, href);
        token.attrs = Object.entries({ ...found, ...kept });
        const closing = tokens.slice(i).find(({ type }) => type === "link_close") as Token;
        if (found.href === undefined) token.tag = closing.tag = found.title ? "abbr" : "span";
      } else if (token.type === "image") {
        token.attrs = Object.entries({ ...attrs, src: fromTop(from, attrs.src) });
      } else if (token.type.startsWith("html_")) {
        const written = (href: string): string[] =>
          Object.entries(attributesOf(md, from, href.replaceAll("&amp;", "&"))).map(
            ([name, value]) => ` ${name}="${md.utils.escapeHtml(value)}"`,
          );
        token.content = token.content
          .replace(ANCHOR, (_, opening: string, _quote, href: string) => opening + written(href).join(""))
          .replace(
            SOURCE,
            (_, opening: string, quote: string, src: string) => opening + quote + fromTop(from, src) + quote,
          );
      }
      resolve(md, from, token.children ?? []);
    });
  }

  return (md) => {
    md.core.ruler.push("links", ({ tokens, env: { path = "/" } }) => resolve(md, places.get(path) ?? path, tokens));
    return md;
  };
}
