tests += {
  'cli/book': picture,
  'cli/building': [],
  'cli/games': [],
  'cli/images': [],
  'cli/kdp': picture,
  'cli/lists': picture,
  'cli/commands': [],
  'cli/environment': [],
  'cli/manual': [],
  'cli/printed-page': picture,
  'cli/safety': [],
  'cli/unused-options': [],
}
