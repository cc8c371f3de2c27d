tests += {
  'io/formats': [],
  'io/output': [],
  'io/png': picture,
  'io/svg': [],
}
