paint_sources += files(
  'nb-face.c',
  'nb-haul.c',
  'nb-medals.c',
  'nb-waypoint.c',
)
