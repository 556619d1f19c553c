games_sources += files(
  'nb-coin-clauses.c',
  'nb-coin-examples.c',
  'nb-coin-moves.c',
  'nb-coin-rule-art.c',
  'nb-coin-rule.c',
  'nb-coin-turns.c',
  'nb-coin-words.c',
)
