support = declare_dependency(
  include_directories: '.',
  dependencies: compose,
  link_with: static_library('support', 'fixture.c', 'judge.c', dependencies: compose),
)
