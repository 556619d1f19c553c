app_sources += files(
  'nb-clause-picture.c',
  'nb-invent-dialog.c',
  'nb-invention-form.c',
  'nb-invention-preview.c',
  'nb-phrase-row.c',
)
