study_sources = files(
  'nb-condition.c',
  'nb-findings.c',
  'nb-nimber-sequence.c',
  'nb-question.c',
  'nb-range.c',
  'nb-recursion.c',
  'nb-sweep.c',
  'patterns/nb-chart.c',
  'patterns/nb-counterexamples.c',
  'patterns/nb-guesses.c',
  'patterns/nb-inquiry.c',
  'patterns/nb-suggestion.c',
  'patterns/nb-survey.c',
  'patterns/nb-template.c',
  'pyranim/nb-census.c',
  'pyranim/nb-claims.c',
  'pyranim/nb-classifier.c',
  'pyranim/nb-isomorphism.c',
  'pyranim/nb-pyramids.c',
  'pyranim/nb-search-report.c',
  'pyranim/nb-state-questions.c',
  'pyranim/nb-state-search.c',
  'pyranim/nb-states.c',
)

study_needs = [games_dep, cc.find_library('csv', has_headers: 'csv.h')]
study_lib = static_library('nimbers-study', study_sources,
  dependencies: study_needs,
)
study_dep = declare_dependency(link_with: study_lib, dependencies: study_needs)
layers += {'study': [study_lib, study_needs]}
