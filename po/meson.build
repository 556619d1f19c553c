translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--keyword=NB_NGETTEXT:1,2'],
  data_dirs: '.',
)[0]
