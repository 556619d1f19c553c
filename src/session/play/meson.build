session_sources += files(
  'nb-commentary.c',
  'nb-demo.c',
  'nb-hint.c',
  'nb-match.c',
  'nb-opponent.c',
  'nb-path.c',
  'nb-play-file.c',
  'nb-play.c',
  'nb-presets.c',
  'nb-puzzle-source.c',
  'nb-puzzle.c',
)
