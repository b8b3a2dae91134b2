/** Shows a vehicle's body, says which of its figures are guesses, and lets the reader change them. */
import { type Vehicle, vehicleFile } from "wrenchbench";
import { eitherOf, sentences } from "wrenchbench/findings";
import { type Controls, errorBox, html } from "wrenchbench/page";

const STANDARD_GRAVITY = 9.80665;
const AXES = ["x", "y", "z"] as const;

/** `vehicleFile` marks an inertia that it estimated, and the mark outlasts a download. */
const isEstimated = (text: string): boolean => /^\s*inertia:.*# estimated/m.test(text);

/** What the flights assume of a body, where its file is silent. */
export function guessText({ body, thrusters }: Vehicle, text: string): string {
  if (!body?.inertia) {
    const estimate =
      thrusters && "Leave the inertia empty to have it guessed, as a uniform disc that reaches the thrusters.";
    return sentences(`Its file gives no ${body ? "inertia" : "mass or inertia"}, so it cannot fly yet.`, estimate);
  }
  const isNone = (values: readonly number[]): boolean => values.every((value) => value === 0);
  const absent = [
    isNone([...body.linearDrag, ...body.quadraticDrag]) && "drag",
    body.buoyancy > 0 && isNone(body.addedMass) && "added mass",
    thrusters?.every(({ lag }) => lag === 0) && "thruster lag",
  ].filter((name) => typeof name === "string");
  return sentences(
    isEstimated(text)
      ? "The inertia is a guess: that of a uniform disc which reaches the thrusters. The other figures are as given."
      : "These figures are as its file gives them.",
    absent.length > 0 && `The file gives no ${eitherOf(absent)}, so the flights have none.`,
  );
}

function field(label: string, value: number | undefined, placeholder?: string): [HTMLElement, HTMLInputElement] {
  const input = html<HTMLInputElement>`<input type="text" inputmode="decimal" value=${value ?? ""} placeholder=${placeholder} />`;
  return [html`<label class="wb-body-field">${label}${input}</label>`, input];
}

/** A figure as it was typed. One that is not a number is refused, and nothing stands in for it. */
function figureIn({ value }: HTMLInputElement, name: string): number {
  const figure = value.trim() === "" ? NaN : Number(value.replace(/,(?!\d{3}\s*$)/, "."));
  if (Number.isFinite(figure)) return figure;
  throw new Error(`${name}: expected a number${value.trim() && `, not ${JSON.stringify(value.trim())}`}`);
}

/** The name under which the vehicle is saved, which is the one that the page's commands use once it has been edited. */
export function savedName(fileName: string): string {
  return `${fileName.replace(/\.(ya?ml|json|csv|params?|ulg|txt)$/i, "")}.yaml`;
}

/** Its button, or Enter, hands `form` the vehicle with the body that was typed. */
export function bodyForm(vehicle: Vehicle, file: { name: string; text: string }, form: Controls): HTMLElement {
  const { body } = vehicle;
  const rows = body?.inertia?.map((row) => AXES.map((axis) => row[axis]));
  const guessed = isEstimated(file.text);
  const moments = ["Roll", "Pitch", "Yaw"].map((name, i) =>
    field(
      `${name} inertia (kg·m²)`,
      guessed ? undefined : rows?.[i][i],
      guessed ? `a guess: ${rows?.[i][i]}` : undefined,
    ),
  );
  const [mass, gravity, buoyancy] = [
    field("Mass (kg)", body?.mass),
    field("Gravity (m/s²; 0 in orbit or afloat)", body?.gravity ?? STANDARD_GRAVITY),
    field("Buoyancy (N)", body?.buoyancy ?? 0),
  ];

  function inertia(): number[][] | "estimate" {
    if (moments.every(([, { value }]) => value.trim() === "")) return "estimate";
    const typed = moments.map(([, input]) => figureIn(input, "Inertia (all three, or none for a guess)"));
    return typed.map((moment, i) => (rows?.[i] ?? [0, 0, 0]).with(i, moment));
  }

  const faults = html`<div class="wb-wide"></div>`;
  function use(): void {
    try {
      const figures = {
        mass: figureIn(mass[1], "Mass"),
        inertia: inertia(),
        gravity: figureIn(gravity[1], "Gravity"),
        buoyancy: figureIn(buoyancy[1], "Buoyancy"),
      };
      form.addFile(
        "vehicle",
        savedName(file.name).replace(/(-with-body)?\.yaml$/, "-with-body.yaml"),
        vehicleFile(vehicle, figures),
      );
    } catch (error) {
      faults.replaceChildren(errorBox(`${(error as Error).message}\nThe body is unchanged.`));
    }
  }

  const pending = html`<p class="wb-wide wb-warn" hidden>The results do not use these figures yet.</p>`;
  const element = html<HTMLFormElement>`<form class="wb-controls" data-body>
    <p class="wb-wide"><b>Its body.</b> ${guessText(vehicle, file.text)}</p>
    ${[mass, gravity, buoyancy, ...moments].map(([label]) => label)}
    <div><button type="submit">Use this body</button></div>${pending}${faults}
  </form>`;
  element.addEventListener("input", () => (pending.hidden = false));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    use();
  });
  return element;
}
