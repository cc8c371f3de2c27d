datadir = get_option('datadir')

# The editor has a compiled copy of its own, so that it runs from the build folder and any prefix.
schemas = custom_target(
  input: app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', meson.current_source_dir()],
  install: true,
  install_dir: datadir / 'mazewright',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

translated_data = []
foreach suffix, how : {
  '.desktop': {'type': 'desktop', 'folder': 'applications'},
  '.metainfo.xml': {'type': 'xml', 'folder': 'metainfo'},
  '.mime.xml': {'type': 'xml', 'folder': 'mime/packages'},
}
  translated_data += i18n.merge_file(
    input: app_id + suffix + '.in',
    output: app_id + suffix,
    type: how['type'],
    po_dir: '../po',
    install: true,
    install_dir: datadir / how['folder'],
  )
endforeach

install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('mazewright.1', 'mazewright-cli.1')
install_data(
  'mazewright-cli.bash',
  rename: 'mazewright-cli',
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
