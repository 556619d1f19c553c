app_sources += files(
  'nb-census-page.c',
  'nb-claim-card.c',
  'nb-conjectures-page.c',
  'nb-dyck-page.c',
  'nb-isomorphism-page.c',
  'nb-job-bar.c',
  'nb-lab-exhibit.c',
  'nb-lab-view.c',
  'nb-question-form.c',
  'nb-search-page.c',
  'nb-sequences-page.c',
)
