resources = gnome.compile_resources('nb-resources', 'nimbers.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'nb',
)
