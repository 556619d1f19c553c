games_sources += files(
  'nb-grundy.c',
)
