games_sources += files(
  'nb-fibonacci-reason.c',
  'nb-fibonacci.c',
)
