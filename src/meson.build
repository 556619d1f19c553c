base_dep = declare_dependency(
  dependencies: [
    cc.find_library('m', required: false),
    dependency('threads'),
    dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system'),
  ],
  include_directories: include_directories('.', '..', '../data'),
)

# Each layer is a library, and may use only those before it.
layers = {}
subdir('core')
subdir('solver')
subdir('draw')
subdir('games')
subdir('study')
subdir('storage')
subdir('session')
subdir('paint')
subdir('app')
subdir('cli')

# A static library may leave any symbol open. Linking each with only what it may use does not.
foreach name, layer : layers
  shared_library('link-check-' + name, link_whole: layer[0], dependencies: layer[1])
endforeach
