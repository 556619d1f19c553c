session_sources += files(
  'nb-edit.c',
  'nb-exploration.c',
  'nb-game-graph.c',
  'nb-move-model.c',
  'nb-move-rows.c',
)
