app_sources += files(
  'nb-contents-page.c',
  'nb-handouts.c',
  'nb-learn-view.c',
  'nb-lesson-page.c',
  'nb-print-setup.c',
  'nb-prose-buffer.c',
  'nb-results-page.c',
  'nb-rule-builder.c',
  'nb-set-editor.c',
  'nb-task-controls.c',
  'nb-task-panel.c',
  'nb-worksheet-dialog.c',
)
