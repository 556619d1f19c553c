games_sources += files(
  'nb-fibonacci.c',
)
