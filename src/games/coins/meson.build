games_sources += files(
  'nb-coins-art.c',
  'nb-coins.c',
)
listed = ['turtles', 'mock-turtles', 'ruler']
