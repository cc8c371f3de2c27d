resources = gnome.compile_resources('resources', 'resources.xml', c_name: 'mw', extra_args: '--manual-register')

# Generated code is not held to the project's warnings.
ui = declare_dependency(
  include_directories: '.',
  sources: resources[1],
  link_with: static_library('ui', resources, dependencies: gio, c_args: '-w'),
)
