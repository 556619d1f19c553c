draw_sources = files(
  'nb-canvas.c',
  'nb-chessboard.c',
  'nb-disk.c',
  'nb-layout.c',
  'nb-lens.c',
  'nb-line.c',
  'nb-link.c',
  'nb-position-words.c',
  'nb-round-chip.c',
  'nb-shape.c',
  'nb-stacked-chip.c',
)

draw_needs = [solver_dep, dependency('pangocairo', include_type: 'system')]
draw_lib = static_library('nimbers-draw', draw_sources,
  dependencies: draw_needs,
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: draw_needs)
layers += {'draw': [draw_lib, draw_needs]}
