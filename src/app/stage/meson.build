app_sources += files(
  'nb-hint-button.c',
  'nb-stage.c',
  'nb-teller.c',
  'nb-view.c',
)
