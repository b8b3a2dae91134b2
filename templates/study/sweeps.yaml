# The site makes each of these sweeps as it builds, and SQL sees each as a table of its name.
"__TABLE__":
  probe: "__NAME__"
  grid:
    damping: "0.2:1.2:21" # from, to, count
