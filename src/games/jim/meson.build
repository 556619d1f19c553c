games_sources += files(
  'nb-jim-art.c',
  'nb-jim.c',
)
