cli_sources = files(
  'book.c',
  'export.c',
  'generate.c',
  'info.c',
  'list.c',
  'main.c',
  'options.c',
  'terminal.c',
)
