games_sources += files(
  'nb-folding.c',
  'nb-fusion.c',
  'nb-hackenbush-art.c',
  'nb-hackenbush-reason.c',
  'nb-hackenbush.c',
)
