games_sources += files(
  'nb-lasker.c',
)
