storage_sources = files(
  'nb-autosave.c',
  'nb-data-folder.c',
  'nb-element.c',
  'nb-file-format.c',
  'nb-json.c',
  'nb-kept-file.c',
  'nb-line-reader.c',
  'nb-merge.c',
  'nb-omissions.c',
  'nb-position-list.c',
  'nb-prose.c',
  'nb-row.c',
  'nb-seal.c',
  'nb-whole-file.c',
  'nb-xml-repair.c',
  'nb-xml-validate.c',
  'nb-xml.c',
)

storage_needs = [
  study_dep,
  dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system'),
  dependency('libsodium', version: '>= 1.0.18', include_type: 'system'),
  dependency('libxml-2.0', version: '>= 2.9', include_type: 'system'),
  dependency('uchardet', include_type: 'system'),
]
storage_lib = static_library('nimbers-storage', storage_sources, data_resources,
  dependencies: storage_needs,
)
storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_needs)
layers += {'storage': [storage_lib, storage_needs]}
