compose_dependencies = [io]

compose = declare_dependency(
  include_directories: '.',
  dependencies: compose_dependencies,
  link_with: static_library(
    'compose',
    'batch.c',
    'book-pages.c',
    'book-plan.c',
    'book.c',
    'ground.c',
    'history.c',
    'make.c',
    'startup.c',
    'summary.c',
    dependencies: compose_dependencies + config,
  ),
)
