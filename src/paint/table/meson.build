paint_sources += files(
  'nb-arrange.c',
  'nb-bubble.c',
  'nb-caption-paint.c',
  'nb-mark-paint.c',
  'nb-piece-paint.c',
  'nb-site-text.c',
  'nb-site.c',
  'nb-stamps.c',
  'nb-table-paint.c',
  'nb-table.c',
  'nb-thumbnail.c',
  'nb-ticks.c',
)
