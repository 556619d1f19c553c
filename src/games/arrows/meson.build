games_sources += files(
  'nb-arrows-art.c',
  'nb-arrows-reason.c',
  'nb-arrows.c',
)
