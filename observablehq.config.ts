// Observable Framework's configuration; docs/site.md has the options. A workspace with none of its own uses this one.
export default {
  title: "Wrenchbench",
  // A page joins the section that its front matter names, so adding or deleting a study needs no change here.
  pages: [
    { name: "Fly", pages: [] },
    { name: "Ships", pages: [] },
    { name: "Other models", pages: [] },
    { name: "Tools", pages: [] },
    { name: "Start here", open: false, pages: [] },
    { name: "Run experiments", open: false, pages: [] },
    { name: "Bring your own files", open: false, pages: [] },
    { name: "Write code", open: false, pages: [] },
    { name: "Review and publish", open: false, pages: [] },
    { name: "How the models work", open: false, pages: [] },
    { name: "Reference", open: false, pages: [] },
    { name: "Manual", open: false, pages: [] },
  ],
  head: `<meta name="description" content="Live, reproducible experiments in flight control.">`,
  output: "dist",
  wrenchbench: { studies: true, manual: true },
};
