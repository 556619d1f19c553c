core_sources = files(
  'nb-base.c',
  'nb-formula-lines.c',
  'nb-formula-reader.c',
  'nb-formula.c',
  'nb-nim-product.c',
  'nb-position.c',
  'nb-reason.c',
  'nb-rules.c',
  'nb-scanner-numbers.c',
  'nb-scanner.c',
  'nb-term.c',
  'nb-words.c',
)

core_lib = static_library('nimbers-core', core_sources,
  dependencies: base_dep,
)
core_dep = declare_dependency(link_with: core_lib, dependencies: base_dep)
layers += {'core': [core_lib, base_dep]}
