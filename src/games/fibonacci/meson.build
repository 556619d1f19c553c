games_sources += files(
  'nb-fibonacci-method.c',
  'nb-fibonacci.c',
)
