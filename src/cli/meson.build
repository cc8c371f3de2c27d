cli_sources = files(
  'book.c',
  'caveats.c',
  'design-options.c',
  'destinations.c',
  'export.c',
  'generate.c',
  'info.c',
  'list.c',
  'main.c',
  'options.c',
  'terminal.c',
  'unused-options.c',
)
