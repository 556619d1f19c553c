# The scripts look for their tools when they run, so a missing one fails a test, not the set-up.
validate = find_program('validate')

validations = {
  'desktop-file': ['desktop-file', desktop_file],
  'metainfo': ['metainfo', metainfo],
  'mime-type': ['mime-type', mime_type, desktop_file, files('../formats/game-1.nimbers')],
  'schema': ['schema', schema],
  'man-nimbers': ['man-page', man_pages['nimbers'], nimbers],
  'man-nimbers-cli': ['man-page', man_pages['nimbers-cli'], nimbers_cli],
  'potfiles': ['potfiles', meson.project_source_root()],
}
foreach name, arguments : validations
  test('data' / name, validate, args: arguments, env: test_env, suite: 'data')
endforeach

test('data/install', private_desktop,
  args: [
    files('test-install'),
    meson.project_build_root(),
    get_option('prefix') / get_option('bindir'),
    get_option('prefix') / get_option('datadir'),
    get_option('prefix') / get_option('mandir'),
    files('../formats/game-1.nimbers'),
  ],
  depends: [nimbers, nimbers_cli, desktop_file, metainfo, mime_type],
  env: test_env,
  suite: 'data',
  timeout: 120,
)

# GtkBuilder finds a type from its name among the exported symbols.
test('data/test-templates', private_desktop,
  args: executable('test-templates', 'test-templates.c',
    dependencies: widget_support_dep,
    export_dynamic: true,
  ),
  depends: schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'data',
  timeout: 120,
)

test('data/layers', find_program('check-layers'),
  args: meson.project_source_root(),
  suite: 'data',
)

libraries = [app_lib]
foreach name, layer : layers
  libraries += layer[0]
endforeach
test('data/calls', find_program('check-calls'), args: libraries, suite: 'data')
