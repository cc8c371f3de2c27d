tests += {
  'cli/book': picture,
  'cli/commands': [],
  'cli/environment': [],
  'cli/manual': [],
}
