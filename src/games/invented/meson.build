games_sources += files(
  'nb-counter-art.c',
  'nb-foresight.c',
  'nb-invented-play.c',
  'nb-invented.c',
  'nb-move-rule.c',
  'nb-rule-ending.c',
  'nb-rule-examples.c',
  'nb-rule-moves.c',
  'nb-rule-refusal.c',
  'nb-rule-words.c',
  'nb-tray-art.c',
)
