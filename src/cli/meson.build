cli_sources = files(
  'main.c',
  'nb-cli-export.c',
  'nb-cli-lab.c',
  'nb-cli-solve.c',
  'nb-cli-states.c',
  'nb-cli-table.c',
  'nb-cli-worksheet.c',
  'nb-cli.c',
)
