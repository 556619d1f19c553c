paint_sources += files(
  'nb-export.c',
  'nb-page.c',
  'nb-worksheet.c',
)
