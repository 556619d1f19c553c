games_sources += files(
  'nb-nim.c',
)
