session_sources += files(
  'nb-move-tree.c',
  'nb-saved-game.c',
  'nb-telling.c',
)
