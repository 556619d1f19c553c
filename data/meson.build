data_resources = gnome.compile_resources('nb-data-resources', 'data.gresource.xml', c_name: 'nb_data')

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

schema = files(app_id + '.gschema.xml')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: schema_dir)

install_data('nimbers-set.xsd', install_dir: datadir / 'nimbers')

subdir('sounds')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# Exec has the whole path, since the prefix need not be in PATH. It is quoted only if the format
# demands that, because xdg-open can fail on quotes.
exec = (get_option('prefix') / get_option('bindir') / 'nimbers').replace('%', '%%')
needs_quotes = false
foreach reserved : [
  ' ', '\t', '\n', '"', '\'', '\\', '>', '<', '~', '|', '&', ';', '$', '*', '?', '#', '(', ')', '`',
]
  needs_quotes = needs_quotes or exec.contains(reserved)
endforeach
if needs_quotes
  foreach escaped : ['"', '`', '$']
    exec = exec.replace(escaped, '\\\\' + escaped)
  endforeach
  exec = '"@0@"'.format(exec)
endif
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'exec': exec},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = i18n.merge_file(
  input: app_id + '.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

man_pages = {'nimbers': files('nimbers.1'), 'nimbers-cli': files('nimbers-cli.1')}
foreach program, page : man_pages
  install_man(page)
endforeach

# The app runs without the last three caches, so a missing tool does not stop the set-up.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache:
    find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
