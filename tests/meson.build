test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'ASAN_OPTIONS': 'allocator_may_return_null=1',
  'TSAN_OPTIONS': 'halt_on_error=1:ignore_noninstrumented_modules=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
})

subdir('support')

# Each folder adds {'folder/name': [further sources]} for its folder/test-name.c.
tests = {}
subdir('core')
subdir('design')
subdir('render')
subdir('fabrication')
subdir('io')
subdir('import')
subdir('compose')
subdir('cli')
subdir('data')

foreach name, sources : tests
  test(
    name,
    executable(name.underscorify(), name.replace('/', '/test-') + '.c', sources, dependencies: support),
    env: test_env,
    protocol: 'tap',
    timeout: 120,
    depends: cli,
  )
endforeach

subdir('app')
subdir('bench')
