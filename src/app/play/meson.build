app_sources += files(
  'nb-demo-page.c',
  'nb-ending-bar.c',
  'nb-gallery.c',
  'nb-match-moves.c',
  'nb-match-page.c',
  'nb-match-stage.c',
  'nb-packs-page.c',
  'nb-play-view.c',
  'nb-player-card.c',
  'nb-puzzle-page.c',
  'nb-review-page.c',
  'nb-welcome.c',
)
