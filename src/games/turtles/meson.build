games_sources += files(
  'nb-turtles.c',
)
