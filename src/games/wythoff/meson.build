games_sources += files(
  'nb-wythoff-art.c',
  'nb-wythoff-method.c',
  'nb-wythoff-reason.c',
  'nb-wythoff.c',
)
