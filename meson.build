project('nimbers', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.nimbers.Nimbers'

if host_machine.system() != 'linux' or not cc.has_type('unsigned __int128')
  error('Nimbers needs 64-bit Linux: its census counts in 128-bit integers.')
endif

# The pins flag calls that are newer than Debian 12, and silence later deprecations.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="nimbers"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
    '-Wdeclaration-after-statement', '-Wduplicated-branches', '-Wduplicated-cond', '-Wformat=2',
    '-Wlogical-op', '-Wmissing-prototypes', '-Wold-style-definition', '-Wpointer-arith',
    '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
  ),
  language: 'c',
)

# Meson keeps these folders relative to the prefix, unless they lie outside it.
schema_dir = get_option('datadir') / 'glib-2.0/schemas'
sound_dir = get_option('datadir') / 'nimbers/sounds'
prefix_from_bin = get_option('prefix')
if not import('fs').is_absolute(get_option('bindir'))
  prefix_from_bin = '.'
  foreach folder : get_option('bindir').split('/')
    prefix_from_bin = prefix_from_bin / '..'
  endforeach
endif

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('NB_APP_ID', app_id)
config.set_quoted('NB_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('NB_LOCALE_DIR_FROM_BIN', prefix_from_bin / get_option('localedir'))
config.set_quoted('NB_SCHEMA_DIR', get_option('prefix') / schema_dir)
config.set_quoted('NB_SCHEMA_DIR_FROM_BIN', prefix_from_bin / schema_dir)
config.set_quoted('NB_SOUND_DIR', get_option('prefix') / sound_dir)
config.set_quoted('NB_SOUND_DIR_FROM_BIN', prefix_from_bin / sound_dir)
config.set_quoted('NB_VERSION', meson.project_version())
configure_file(output: 'nb-config.h', configuration: config)

subdir('data')
subdir('ui')
subdir('src')
subdir('po')

# The app needs this too, since some tests run it under the leak checker.
lsan_dep = []
if get_option('b_sanitize').contains('address')
  lsan_dep = declare_dependency(sources: 'tests/support/nb-lsan.c')
endif

# Declared here so that both programs land directly in the build folder.
nimbers_cli = executable('nimbers-cli', cli_sources, dependencies: paint_dep, install: true)
nimbers = executable('nimbers', 'src/app/main.c', sounds,
  dependencies: [app_dep, lsan_dep],
  install: true,
)

# Only the portable archive uses this.
shared_module('sound-drivers', 'build-aux/archive/sound-drivers.c', build_by_default: false)

alias_target('app', nimbers, nimbers_cli, schemas, translations, desktop_file, metainfo, mime_type)

subdir('tests')
