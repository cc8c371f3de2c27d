base_dependencies = [gio, maths]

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
    'progress.c',
    'random.c',
    'setting.c',
    'startup.c',
    dependencies: base_dependencies + config,
  ),
)
