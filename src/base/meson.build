geos = dependency('geos', version: '>= 3.11', include_type: 'system')
base_dependencies = [gio, maths, geos]

base = declare_dependency(
  include_directories: '.',
  dependencies: base_dependencies,
  link_with: static_library(
    'base',
    'cancellable-call.c',
    'choice.c',
    'errors.c',
    'geometry/polyline.c',
    'geometry/region.c',
    'geometry/spot.c',
    'input-file.c',
    'parallel.c',
    'progress.c',
    'random.c',
    'setting.c',
    'startup.c',
    dependencies: base_dependencies + config,
  ),
)
