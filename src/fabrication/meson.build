fabrication = declare_dependency(
  include_directories: '.',
  dependencies: render,
  link_with: static_library(
    'fabrication',
    'building.c',
    'cut-plan.c',
    'relief.c',
    'triangulation.c',
    dependencies: render,
  ),
)
