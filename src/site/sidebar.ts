import { type Config, OUR_OPTIONS, type SidebarLink, type SidebarSection } from "./config.js";
import { isListed, isManual, type Page } from "./pages.js";
import { routeOf, type Sources } from "./sources.js";
import { placeOfTarget, splitLink } from "./specifiers.js";

type Entry = SidebarLink | SidebarSection;

const isSection = (entry: Entry): entry is SidebarSection => "pages" in entry;

/**
 * Framework's `pages`: the config's entries, less those that this build leaves out. A page that is not among them joins
 * the section that its front matter names.
 */
export function sidebarOf(
  config: Config,
  sources: Sources,
  pages: readonly Page[],
  routes: ReadonlySet<string>,
): Entry[] {
  const given = config.file === undefined ? undefined : config.options.pages;
  const listed = new Set<string>();
  const built = (path: string): string | undefined => {
    const [target, suffix] = splitLink(path);
    const place = placeOfTarget("", target);
    if (place === undefined) return path;
    const route = [place, `experiments/${place}`].map(routeOf).find((each) => routes.has(each));
    if (route !== undefined) listed.add(route);
    return route && route + suffix;
  };
  const links = (entries: readonly SidebarLink[]): SidebarLink[] =>
    entries.flatMap((entry) => {
      const path = built(entry.path);
      return path === undefined ? [] : { ...entry, path };
    });
  const entries = (given ?? OUR_OPTIONS.pages ?? []).flatMap((entry): Entry[] =>
    isSection(entry)
      ? [{ ...entry, path: entry.path && built(entry.path), pages: links(entry.pages) }]
      : links([entry]),
  );

  const sectionOf = ({ matter, place, file }: Page): string | undefined => {
    if (matter.section !== undefined) return matter.section;
    // As in Framework, a list of pages is the whole sidebar.
    if (given && !sources.isOurs(file)) return undefined;
    return isManual(place) ? "Manual" : "Studies";
  };
  const added: SidebarSection[] = [];
  const unlisted = pages.filter((page) => isListed(page) && !listed.has(page.path));
  for (const page of unlisted.sort((a, b) => a.matter.order - b.matter.order || a.title.localeCompare(b.title, "en"))) {
    const name = sectionOf(page);
    if (name === undefined) continue;
    const section = [...entries.filter(isSection), ...added].find((each) => each.name === name);
    const link = { name: page.title, path: page.path };
    if (section) section.pages.push(link);
    else added.push({ ...OUR_OPTIONS.pages?.find((ours) => ours.name === name), name, pages: [link] });
  }
  return (given ? [...entries, ...added] : [...added, ...entries]).filter(
    (entry) => !isSection(entry) || entry.pages.length > 0 || entry.path,
  );
}
