games_sources += files(
  'nb-heap-art.c',
  'nb-heap.c',
)
