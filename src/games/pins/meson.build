games_sources += files(
  'nb-pins-art.c',
  'nb-pins-method.c',
  'nb-pins.c',
)
