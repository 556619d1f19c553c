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

theory_needs = [games_dep, cc.find_library('csv', has_headers: 'csv.h')]
theory_lib = static_library('nimbers-theory', theory_sources,
  dependencies: theory_needs,
)
theory_dep = declare_dependency(link_with: theory_lib, dependencies: theory_needs)
layers += {'theory': [theory_lib, theory_needs]}
