app_sources += files(
  'nb-board-bar.c',
  'nb-board-bubble.c',
  'nb-board.c',
  'nb-confetti.c',
  'nb-rule-editor.c',
  'nb-site-input.c',
  'nb-site-snapshot.c',
  'nb-site-widget.c',
  'nb-site-zoom.c',
  'nb-table-view.c',
  'nb-take-bar.c',
  'nb-term-editor.c',
)
