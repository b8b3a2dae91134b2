/** Pages link to one another's source files, as on GitHub. This turns those links into the site's routes. */
import { posix } from "node:path";

/** Fenced and inline code, in which nothing is a link. */
const CODE = /^[ \t]*(?<fence>`{3,}|~{3,})[^]*?^[ \t]*\k<fence>[ \t]*$|(?<ticks>`+)[^\n]*?\k<ticks>/;
const LINK = /(?<image>!?)\[(?<text>(?:[^[\]]|\[[^[\]]*\])*)\]\((?<target>[^()\s]+)(?<title>\s+"[^"]*")?\)/;
const ANCHOR = /<a (?<before>[^>]*?)href="(?<href>[^"$]+)"(?<after>[^>]*)>(?<content>[^]*?)<\/a>/;
const SOURCE = /(?<tag><(?:img|video|audio|source|script|link)\b[^>]*?\b(?:src|href)=")(?<src>[^"$]+)"/;
const REFERENCES = new RegExp([CODE, LINK, ANCHOR, SOURCE].map(({ source }) => source).join("|"), "gm");

/** The route of a source file: `experiments/NAME/index.md` is `/experiments/NAME`. */
export function routeOf(place: string): string {
  const route = place.replace(/(?<=^experiments\/.+)\/(index(\.md|\.html)?)?$|\.(md|html)$/, "");
  return /^(experiments\/?)?(index)?$/.test(route) ? "/index" : `/${route}`;
}

/** Where a relative reference in the file at `place` points, from the top of the site. Undefined for any other. */
export function placeOfTarget(place: string, target: string): string | undefined {
  if (/^([a-z][\w+.-]*:|\/\/|[#?])/i.test(target)) return undefined;
  return posix.join("/", target.startsWith("/") ? "" : posix.dirname(place), target).slice(1);
}

export interface LinkTargets {
  /** The routes of the pages in this build. */
  readonly routes: ReadonlySet<string>;
  /** The files that a page may offer, by their places. */
  readonly files: ReadonlyMap<string, unknown>;
}

/** Rewrites the links of the page at `place`. A link to something that this build leaves out becomes plain text. */
export function resolveLinks(markdown: string, place: string, { routes, files }: LinkTargets): string {
  const asset = (target: string): string => {
    const found = placeOfTarget(place, target);
    return found === undefined ? target : `/${found}`;
  };
  const link = (target: string): { href: string; isFile?: boolean } | undefined => {
    const [, path, suffix] = /^([^#?]*)(.*)$/.exec(target) as string[];
    const found = path === "" ? undefined : placeOfTarget(place, path);
    if (found === undefined) return { href: target };
    const route = routeOf(found);
    if (routes.has(decodeURI(route))) return { href: route + suffix };
    return files.has(decodeURI(found)) ? { href: `/${found}`, isFile: true } : undefined;
  };
  return markdown.replace(REFERENCES, (whole, ...rest: unknown[]) => {
    const groups = rest.at(-1) as Partial<Record<string, string>>;
    const { image, text = "", target, title = "", before, href, after, content = "", tag, src } = groups;
    if (src) return `${tag}${asset(src)}"`;
    if (target && image) return `![${text}](${asset(target)}${title})`;
    if (!target && !href) return whole;
    const found = link((target ?? href) as string);
    if (href) return found ? `<a ${before}href="${found.href}"${after}>${content}</a>` : content;
    if (!found) return text;
    // Framework publishes a linked file only if the link is marked as a download.
    return found.isFile ? `<a href="${found.href}" download>${text}</a>` : `[${text}](${found.href}${title})`;
  });
}
