// The sources in templates/generate, which a page imports as text.
declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.h" {
  const text: string;
  export default text;
}
declare module "*.cs" {
  const text: string;
  export default text;
}
declare module "*.mk" {
  const text: string;
  export default text;
}
