render_dependencies = [
  design,
  dependency('pangocairo', include_type: 'system'),
  dependency('fontconfig', include_type: 'system'),
  dependency('harfbuzz', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]

render = declare_dependency(
  include_directories: '.',
  dependencies: render_dependencies,
  link_with: static_library(
    'render',
    'cairo-painter.c',
    'cairo-pictures.c',
    'cell-window.c',
    'corridors.c',
    'fonts.c',
    'image.c',
    'marker.c',
    'path-builder.c',
    'poster.c',
    'raster.c',
    'scene.c',
    'sheet-layout.c',
    'solution-path.c',
    'text.c',
    'wall-strokes.c',
    dependencies: render_dependencies,
  ),
)
