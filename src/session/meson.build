session_sources = files(
  'nb-my-games.c',
  'nb-opened-file.c',
  'nb-questions.c',
  'nb-shelf.c',
  'nb-workspace.c',
)
subdir('class')
subdir('explore')
subdir('game')
subdir('invent')
subdir('learn')
subdir('play')

session_lib = static_library('nimbers-session', session_sources,
  dependencies: storage_dep,
)
session_dep = declare_dependency(link_with: session_lib, dependencies: storage_dep)
layers += {'session': [session_lib, storage_dep]}
