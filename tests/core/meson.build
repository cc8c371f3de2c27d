probe = files('probe.c', 'setting-samples.c')

tests += {
  'core/analysis': probe,
  'core/endpoints': probe,
  'core/generators': probe,
  'core/grids': [],
  'core/keep-perfect': probe,
  'core/noding': [],
  'core/regions': [],
  'core/repair': probe,
  'core/tile-generators': probe,
  'core/transform': probe,
}
