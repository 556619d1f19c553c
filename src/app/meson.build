app_sources = files(
  'nb-application.c',
  'nb-class-mode.c',
  'nb-game-actions.c',
  'nb-help.c',
  'nb-inventing.c',
  'nb-keyboard.c',
  'nb-preferences.c',
  'nb-presenting.c',
  'nb-safekeeping.c',
  'nb-settings.c',
  'nb-views.c',
  'nb-window.c',
)
subdir('board')
subdir('explore')
subdir('invent')
subdir('lab')
subdir('learn')
subdir('play')
subdir('stage')
subdir('widgets')

gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

sound_deps = [
  dependency('gsound', include_type: 'system'),
  dependency('gmodule-no-export-2.0', include_type: 'system'),
]
app_deps = [paint_dep, gtk_deps, sound_deps]

# The whole app but its main (), so that tests can drive it.
app_lib = static_library('nimbers-app', app_sources, resources,
  c_pch: 'pch/nb-toolkit.h',
  dependencies: app_deps,
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_deps)
