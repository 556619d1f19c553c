games_sources += files(
  'nb-take-away-method.c',
  'nb-take-away.c',
)
