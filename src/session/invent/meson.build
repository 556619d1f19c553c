session_sources += files(
  'nb-invention.c',
)
