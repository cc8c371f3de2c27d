driver = declare_dependency(
  include_directories: '.',
  dependencies: [app, support],
  link_with: static_library('driver', 'driver.c', 'monkey.c', own_values, dependencies: [app, support]),
)

# It looks for Xvfb when the test runs, so that a missing one fails the test instead of dropping it.
under_xvfb = find_program('under-xvfb.sh')

window_env = test_env
window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
# GTK and the X libraries keep much until the process ends.
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

foreach name : [
  'tools',
  'files',
  'book',
  'book-changes',
  'importing',
  'layout',
  'overlaps',
  'safety',
  'toasts',
  'worksheets',
  'monkey',
  'book-monkey',
]
  test(
    'app/' + name,
    under_xvfb,
    args: [executable('app_' + name, 'test-' + name + '.c', dependencies: driver)],
    env: window_env,
    protocol: 'tap',
    timeout: 300,
    is_parallel: false,
    depends: [cli, editor, schemas, catalogues, manual],
  )
endforeach

foreach name : ['document', 'tile-cache', 'viewport']
  test(
    'app/' + name,
    executable('app_' + name, 'test-' + name + '.c', probe, dependencies: [app, support]),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
  )
endforeach
