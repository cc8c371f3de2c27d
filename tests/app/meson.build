driver = declare_dependency(
  include_directories: '.',
  dependencies: [app, support],
  link_with: static_library('driver', 'driver.c', dependencies: [app, support]),
)

xvfb_run = find_program('xvfb-run', required: false, disabler: true)
xvfb_arguments = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24 -noreset']

window_env = test_env
window_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
# GTK and the X libraries keep much until the process ends.
window_env.set('ASAN_OPTIONS', 'detect_leaks=0')

foreach name : ['tools', 'files', 'overlaps', 'monkey']
  test(
    'app/' + name,
    xvfb_run,
    args: [xvfb_arguments, executable('app_' + name, 'test-' + name + '.c', dependencies: driver)],
    env: window_env,
    protocol: 'tap',
    timeout: 300,
    is_parallel: false,
    depends: [cli, editor, schemas],
  )
endforeach

foreach name : ['document', 'tile-cache', 'viewport']
  test(
    'app/' + name,
    executable('app_' + name, 'test-' + name + '.c', probe, dependencies: [app, support]),
    env: test_env,
    protocol: 'tap',
  )
endforeach
