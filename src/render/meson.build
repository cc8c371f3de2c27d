render_dependencies = [
  core,
  dependency('pangocairo', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]

render = declare_dependency(
  include_directories: '.',
  dependencies: render_dependencies,
  link_with: static_library(
    'render',
    'cairo-painter.c',
    'corridors.c',
    'design.c',
    'image.c',
    'look.c',
    'marker.c',
    'page.c',
    'patch.c',
    'path.c',
    'poster.c',
    'raster.c',
    'scene.c',
    'sheet.c',
    'stencil.c',
    'strokes.c',
    'text.c',
    'units.c',
    'way.c',
    dependencies: render_dependencies,
  ),
)
