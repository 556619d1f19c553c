games_sources += files(
  'nb-coins-art.c',
  'nb-coins.c',
  'nb-turtle-shape.c',
)
listed = ['turtles', 'mock-turtles', 'ruler']
