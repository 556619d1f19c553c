games_sources += files(
  'nb-chomp-art.c',
  'nb-chomp-method.c',
  'nb-chomp-reason.c',
  'nb-chomp.c',
)
