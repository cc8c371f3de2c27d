io_dependencies = [
  render,
  dependency('cairo-pdf', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]

io = declare_dependency(
  include_directories: '.',
  dependencies: io_dependencies,
  link_with: static_library(
    'io',
    'export.c',
    'formats/c-array.c',
    'formats/json.c',
    'formats/line-art.c',
    'formats/mzw.c',
    'formats/png.c',
    'formats/svg.c',
    'formats/tiles.c',
    'formats/tmx.c',
    'json-text.c',
    'mzw.c',
    'output.c',
    'pdf.c',
    'reading.c',
    dependencies: io_dependencies,
  ),
)
