project(
  'mazewright', 'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release', 'b_ndebug=false'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.mazewright.Mazewright'

# The oldest libraries that we support. The API pins follow from these.
glib_version = '2.74'
gtk_version = '4.8'
adwaita_version = '1.2'

api_pins = []
foreach prefix, version : {'GLIB': glib_version, 'GDK': gtk_version, 'ADW': adwaita_version}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    api_pins += '-D@0@_VERSION_@1@=@0@_VERSION_@2@'.format(prefix, bound, version.underscorify())
  endforeach
endforeach

add_project_arguments(
  api_pins,
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    # Fused operations round differently, and a seed must give one maze on every machine.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wcast-qual',
    '-Wconversion',
    '-Wdouble-promotion',
    '-Wformat-security',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Tables name only the members that differ from zero.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>=' + glib_version, include_type: 'system')
maths = cc.find_library('m')

configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'VERSION': '"@0@"'.format(meson.project_version()),
    'GETTEXT_PACKAGE': '"@0@"'.format(meson.project_name()),
    'DATADIR': '"@0@"'.format(get_option('prefix') / get_option('datadir')),
  },
)
config = declare_dependency(include_directories: '.')

subdir('src/base')
subdir('src/core')
subdir('src/design')
subdir('src/render')
subdir('src/fabrication')
subdir('src/io')
subdir('src/compose')
subdir('src/cli')
subdir('ui')
subdir('src/app')
subdir('po')
subdir('data')
subdir('docs')

# Declared here so that the programs land at the top of the build folder, beside po/ and data/.
cli = executable('mazewright-cli', cli_sources, dependencies: [compose, config], install: true)
editor = executable('mazewright', 'src/app/main.c', dependencies: app, install: true)
alias_target('command-line', cli, catalogues)
alias_target('editor', editor, schemas, catalogues, manual)

subdir('tests')
