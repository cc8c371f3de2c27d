compose_dependencies = [io]

compose = declare_dependency(
  include_directories: '.',
  dependencies: compose_dependencies,
  link_with: static_library(
    'compose',
    'batch.c',
    'blank-maze.c',
    'book/book-pages.c',
    'book/book-plan.c',
    'book/book.c',
    'destinations.c',
    'hand-edits.c',
    'make-maze.c',
    'maze-summary.c',
    'outlines/bridges.c',
    'outlines/necks.c',
    'outlines/painting.c',
    'outlines/silhouette.c',
    'outlines/smooth-grid.c',
    'outlines/stencil.c',
    'outlines/tracing.c',
    'page-filling.c',
    'reshape.c',
    'shortfalls.c',
    dependencies: compose_dependencies,
  ),
)
