theory_sources = files(
  'nb-census.c',
  'nb-claims.c',
  'nb-classifier.c',
  'nb-findings.c',
  'nb-isomorphism.c',
  'nb-nimber-sequence.c',
  'nb-pyramids.c',
  'nb-question.c',
  'nb-recursion.c',
  'nb-search-report.c',
  'nb-state-names.c',
  'nb-state-search.c',
)

theory_lib = static_library('nimbers-theory', theory_sources,
  dependencies: games_dep,
)
theory_dep = declare_dependency(link_with: theory_lib, dependencies: games_dep)
layers += {'theory': [theory_lib, games_dep]}
