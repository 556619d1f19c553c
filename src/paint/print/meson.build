paint_sources += files(
  'nb-code-slips.c',
  'nb-export.c',
  'nb-page.c',
  'nb-sheet-parts.c',
  'nb-worksheet.c',
)
