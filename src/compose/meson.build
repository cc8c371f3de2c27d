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
    'outlines/stencil.c',
    'reshape.c',
    'shortfalls.c',
    dependencies: compose_dependencies,
  ),
)
