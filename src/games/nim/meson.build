games_sources += files(
  'nb-nim-art.c',
  'nb-nim.c',
)
