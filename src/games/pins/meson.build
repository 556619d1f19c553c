games_sources += files(
  'nb-kayles-misere.c',
  'nb-pin-shape.c',
  'nb-pins-art.c',
  'nb-pins-method.c',
  'nb-pins.c',
)
