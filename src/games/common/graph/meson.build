games_sources += files(
  'nb-bead.c',
  'nb-graph-art.c',
  'nb-graph-draft.c',
  'nb-graph-families.c',
  'nb-graph-layout.c',
  'nb-graph-pen.c',
  'nb-graph-reader.c',
  'nb-graph-sizes.c',
  'nb-graph-springs.c',
  'nb-graph-writer.c',
  'nb-graph.c',
)
