games_sources += files(
  'nb-stairs-art.c',
  'nb-stairs.c',
)
