games_sources += files(
  'nb-own-rule-method.c',
  'nb-own-rule.c',
)
