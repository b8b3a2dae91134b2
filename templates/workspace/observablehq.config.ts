// Observable Framework's configuration. The manual's page "Your site" (docs/site.md) has every option.
export default {
  title: "__TITLE__",
  // Every page under experiments/ is in the sidebar. To choose and order them yourself:
  // pages: [{ name: "My study", path: "/experiments/my-study" }],
  // footer: "Made by …",
  wrenchbench: {
    // Wrenchbench's own pages, to have beside yours: true for all, or a list such as ["solvers", "fly"].
    studies: false,
    manual: false,
  },
};
