listed = ['node-kayles', 'arc-kayles', 'grim']

games_sources += files(
  'nb-graph-games-art.c',
  'nb-graph-games-method.c',
  'nb-graph-games.c',
  'nb-graph-twins.c',
)
