paint_sources = []
subdir('figures')
subdir('play')
subdir('print')
subdir('table')

paint_lib = static_library('nimbers-paint', paint_sources,
  dependencies: session_dep,
)
paint_dep = declare_dependency(link_with: paint_lib, dependencies: session_dep)
layers += {'paint': [paint_lib, session_dep]}
