/** The site's bundler gives a CSV file's text. */
declare module "*.csv" {
  const text: string;
  export default text;
}
