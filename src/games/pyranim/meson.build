games_sources += files(
  'nb-dyck.c',
  'nb-pairing.c',
  'nb-pyranim-art.c',
  'nb-pyranim-method.c',
  'nb-pyranim.c',
  'tables/nb-bit-grid.c',
  'tables/nb-frame-table.c',
  'tables/nb-halves.c',
  'tables/nb-stack-table.c',
  'tables/nb-sum-table.c',
  'tables/nb-tile.c',
  'tables/nb-wavefront.c',
)

# The kernel once more, for processors that turn out to have AVX2.
if host_machine.cpu_family() == 'x86_64'
  games_parts += static_library('nimbers-avx2', 'tables/nb-tile.c',
    c_args: ['-mavx2', '-DNB_TILE_AVX2'],
    dependencies: draw_dep,
  )
endif
