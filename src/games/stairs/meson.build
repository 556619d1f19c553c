games_sources += files(
  'nb-stairs-art.c',
  'nb-stairs-steps.c',
  'nb-stairs.c',
)
