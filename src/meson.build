includes = include_directories('.', '..')

core_deps = [
  cc.find_library('m', required: false),
  dependency('threads'),
  dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system'),
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
]

core_sources = files(
  'rules/nb-base.c',
  'rules/nb-dyck.c',
  'rules/nb-game.c',
  'rules/nb-heap.c',
  'rules/nb-jim.c',
  'rules/nb-nim.c',
  'rules/nb-notation.c',
  'rules/nb-position.c',
  'rules/nb-pyranim.c',
  'rules/nb-scanner.c',
  'rules/nb-take-away.c',
  'solver/nb-analyse.c',
  'solver/nb-analysis.c',
  'solver/nb-budget.c',
  'solver/nb-memo.c',
  'solver/nb-misere.c',
  'solver/nb-search.c',
  'solver/nb-sequence.c',
  'solver/nb-solver.c',
  'solver/nb-worker.c',
  'solver/tables/nb-halves.c',
  'solver/tables/nb-table-method.c',
  'solver/tables/nb-table.c',
  'solver/tables/nb-tile.c',
  'solver/tables/nb-wavefront.c',
  'session/nb-analyst.c',
  'session/nb-document.c',
  'session/nb-edit.c',
  'session/nb-exploration.c',
  'session/nb-files.c',
  'session/nb-format.c',
  'session/nb-game-graph.c',
  'session/nb-json.c',
  'session/nb-map.c',
  'session/nb-move-rows.c',
  'session/nb-move-tree.c',
  'session/nb-position-list.c',
  'session/nb-saved-game.c',
  'session/nb-store.c',
  'session/nb-survey.c',
  'session/nb-text-file.c',
  'paint/figures/nb-figure.c',
  'paint/figures/nb-graph-figure.c',
  'paint/figures/nb-map-figure.c',
  'paint/figures/nb-mex-figure.c',
  'paint/figures/nb-nim-sum-figure.c',
  'paint/nb-canvas.c',
  'paint/nb-card-paint.c',
  'paint/nb-card-text.c',
  'paint/nb-card.c',
  'paint/nb-export.c',
  'paint/nb-layout-heap.c',
  'paint/nb-layout-jim.c',
  'paint/nb-layout-pyranim.c',
  'paint/nb-layout.c',
  'paint/nb-overlay-paint.c',
  'paint/nb-scene.c',
  'paint/nb-thumbnail.c',
  'paint/nb-token-paint.c',
)

cli_sources = files(
  'cli/main.c',
  'cli/nb-cli-export.c',
  'cli/nb-cli-solve.c',
  'cli/nb-cli.c',
)

# The kernel once more, for processors that turn out to have AVX2.
avx2_kernel = []
if host_machine.cpu_family() == 'x86_64'
  avx2_kernel = static_library('nimbers-avx2', 'solver/tables/nb-tile.c',
    c_args: ['-mavx2', '-DNB_TILE_AVX2'],
    dependencies: core_deps,
    include_directories: includes,
  )
endif

# Everything that needs no display.
core_dep = declare_dependency(
  link_with: static_library('nimbers-core', core_sources,
    dependencies: core_deps,
    include_directories: includes,
    link_whole: avx2_kernel,
  ),
  dependencies: core_deps,
  include_directories: includes,
)

app_sources = files(
  'app/board/nb-board.c',
  'app/board/nb-card-controls.c',
  'app/board/nb-card-editor.c',
  'app/board/nb-card-snapshot.c',
  'app/board/nb-card-widget.c',
  'app/explore/nb-explore-view.c',
  'app/explore/nb-graph-panel.c',
  'app/explore/nb-map-panel.c',
  'app/explore/nb-move-list.c',
  'app/explore/nb-position-bar.c',
  'app/explore/nb-why-panel.c',
  'app/nb-application.c',
  'app/nb-figure-view.c',
  'app/nb-file-chooser.c',
  'app/nb-game-actions.c',
  'app/nb-panes.c',
  'app/nb-preferences.c',
  'app/nb-verdict.c',
  'app/nb-view.c',
  'app/nb-widgets.c',
  'app/nb-window.c',
  'app/nb-wrap-box.c',
)

gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# The whole app but its main (), so that tests can drive it.
app_dep = declare_dependency(
  link_whole: static_library('nimbers-app', app_sources, resources,
    dependencies: [core_dep, gtk_deps],
  ),
  dependencies: [core_dep, gtk_deps],
)
