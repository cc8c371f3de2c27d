cli_sources = files(
  'book.c',
  'caveats.c',
  'design-options.c',
  'export.c',
  'generate.c',
  'info.c',
  'list.c',
  'main.c',
  'options.c',
  'output-options.c',
  'terminal.c',
  'unused-options.c',
)
