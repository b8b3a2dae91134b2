/** The bundler gives a file that is imported `with { type: "text" }` as its text. */
declare module "*.csv" {
  const text: string;
  export default text;
}
