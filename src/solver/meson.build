solver_sources = files(
  'nb-analysis.c',
  'nb-budget.c',
  'nb-cutoff.c',
  'nb-facts.c',
  'nb-genus.c',
  'nb-judge-deadline.c',
  'nb-judge.c',
  'nb-live-analysis.c',
  'nb-memo.c',
  'nb-method.c',
  'nb-misere.c',
  'nb-pass.c',
  'nb-period.c',
  'nb-search.c',
  'nb-side-thread.c',
  'nb-size-table.c',
  'nb-solver.c',
  'nb-sums.c',
  'nb-worker.c',
  'reason/nb-copying.c',
  'reason/nb-explain.c',
  'reason/nb-heaps.c',
  'reason/nb-like-nim.c',
  'reason/nb-number-lines.c',
  'reason/nb-replies.c',
  'reason/nb-unmask.c',
)

solver_lib = static_library('nimbers-solver', solver_sources,
  dependencies: core_dep,
)
solver_dep = declare_dependency(link_with: solver_lib, dependencies: core_dep)
layers += {'solver': [solver_lib, core_dep]}
