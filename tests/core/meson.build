tests += {
  'core/grids': [],
}
