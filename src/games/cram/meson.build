games_sources += files(
  'nb-cram-art.c',
  'nb-cram-board.c',
  'nb-cram-ground.c',
  'nb-cram-method.c',
  'nb-cram-notation.c',
  'nb-cram-pen.c',
  'nb-cram-reason.c',
  'nb-cram.c',
  'nb-domino.c',
)
