paint_sources = files(
  'figures/lab/nb-lab-plots.c',
  'figures/lab/nb-states-figure.c',
  'figures/lab/nb-table-figure.c',
  'figures/lab/nb-word-figure.c',
  'figures/nb-calls-figure.c',
  'figures/nb-figure.c',
  'figures/nb-graph-figure.c',
  'figures/nb-grid-figure.c',
  'figures/nb-map-figure.c',
  'figures/nb-mex-figure.c',
  'figures/nb-nim-sum-figure.c',
  'figures/nb-plot.c',
  'figures/nb-review-figure.c',
  'figures/nb-task-figure.c',
  'print/nb-export.c',
  'print/nb-worksheet.c',
  'table/nb-card-paint.c',
  'table/nb-card-text.c',
  'table/nb-card.c',
  'table/nb-overlay-paint.c',
  'table/nb-scene.c',
  'table/nb-thumbnail.c',
)

paint_lib = static_library('nimbers-paint', paint_sources,
  dependencies: session_dep,
)
paint_dep = declare_dependency(link_with: paint_lib, dependencies: session_dep)
layers += {'paint': [paint_lib, session_dep]}
