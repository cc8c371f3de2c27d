geos = dependency('geos', version: '>= 3.11', include_type: 'system')
base_dependencies = [gio, maths, geos]

base = declare_dependency(
  include_directories: '.',
  dependencies: base_dependencies,
  link_with: static_library(
    'base',
    'abandonable.c',
    'choice.c',
    'errors.c',
    'input-file.c',
    'parallel.c',
    'polyline.c',
    'progress.c',
    'random.c',
    'region.c',
    'relief.c',
    'setting.c',
    'spot.c',
    'startup.c',
    'triangulation.c',
    dependencies: base_dependencies + config,
  ),
)
