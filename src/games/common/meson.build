games_sources += files(
  'nb-chain-art.c',
  'nb-chain.c',
  'nb-coin-row.c',
  'nb-coin-shape.c',
  'nb-heap-art.c',
  'nb-heap.c',
  'nb-rectangle.c',
  'nb-tallies.c',
)
subdir('graph')
