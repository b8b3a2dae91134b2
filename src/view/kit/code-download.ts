import { SETTINGS } from "../../data/generate/settings.js";
import type { GenerateOptions, Subject } from "../../data/generate/generate.js";
import type { Scalar } from "../../sim/probe/param.js";
import { download, errorBox, html, resultButton } from "./dom.js";

export type CodeDownloadOptions = Subject & {
  /** The ship's or vehicle's name in the catalog, or its file's name. The code's header quotes it. */
  readonly file: string;
  /** The settings on the screen. Those that do not shape the code, such as `physics` or `lost`, are left out. */
  readonly settings?: Readonly<Record<string, Scalar | undefined>>;
};

const CHOICES = [
  { label: "C#", language: "csharp", precision: 64 },
  { label: "C", language: "c", precision: 64 },
  { label: "C in 32 bits", language: "c", precision: 32 },
] as const;

/** The generator and its templates load only when they are wanted. */
async function save(subject: Subject, options: GenerateOptions): Promise<string> {
  const [{ generate }, { TEMPLATES }, { strToU8, zipSync }] = await Promise.all([
    import("../../data/generate/generate.js"),
    import("./code-templates.js"),
    import("fflate"),
  ]);
  const { folder, files, precision } = generate(subject, options, TEMPLATES[options.language]);
  const entries = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, strToU8(text)]);
  download(`${folder}.zip`, zipSync(Object.fromEntries(entries)));
  return `Saved ${folder}.zip. ${precision} In its folder, "make test" checks it against the answers here.`;
}

/**
 * Buttons that save a ship's or an intact vehicle's allocator as a zipped folder of C# or C, as `generate` writes it.
 *
 * @example codeDownload({ ship: shipDesign(settings.ship), file: settings.ship, settings })
 */
export function codeDownload({ file, settings: onScreen = {}, ...subject }: CodeDownloadOptions): HTMLElement {
  const names = SETTINGS["ship" in subject ? "ship" : "vehicle"];
  const given = names.filter((name) => (onScreen[name] ?? "") !== "");
  const settings = Object.fromEntries(given.map((name) => [name, onScreen[name] as Scalar]));
  const note = html`<div role="status"></div>`;
  const caption = (text: string): HTMLElement => html`<p class="wb-caption">${text}</p>`;
  const buttons = CHOICES.map(({ label, ...choice }) =>
    resultButton(`Download ${label}`, async () => {
      note.replaceChildren(caption("Generating…"));
      // The note is painted before the work holds the page.
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      note.replaceChildren(await save(subject, { ...choice, file, settings }).then(caption, errorBox));
    }),
  );
  return html`<div data-code-download>
    <div style="display: flex; flex-wrap: wrap; gap: 6px">${buttons}</div>
    ${note}
  </div>`;
}
