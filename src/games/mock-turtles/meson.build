games_sources += files(
  'nb-mock-turtles.c',
)
