games_sources += files(
  'nb-chain-art.c',
  'nb-chain.c',
  'nb-heap-art.c',
  'nb-heap.c',
  'nb-tallies.c',
)
