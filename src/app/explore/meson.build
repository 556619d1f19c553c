app_sources += files(
  'nb-explore-view.c',
  'nb-graph-panel.c',
  'nb-map-panel.c',
  'nb-move-list.c',
  'nb-position-bar.c',
  'nb-reason-card.c',
  'nb-why-panel.c',
  'nb-win-tiles.c',
)
