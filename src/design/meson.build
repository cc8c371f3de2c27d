design_dependencies = [core, dependency('pango', include_type: 'system')]

design = declare_dependency(
  include_directories: '.',
  dependencies: design_dependencies,
  link_with: static_library(
    'design',
    'ages.c',
    'built-in-shapes.c',
    'design.c',
    'grid-values.c',
    'instructions.c',
    'look.c',
    'page-setup.c',
    'recipe.c',
    'setting-context.c',
    'setting-rules.c',
    'task-setup.c',
    'tasks/clue-texts.c',
    'tasks/letters.c',
    'tasks/numbers.c',
    'tasks/questions.c',
    'undo-history.c',
    'units.c',
    dependencies: design_dependencies,
  ),
)
