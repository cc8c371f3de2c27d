tests += {
  'fabrication/relief': [],
  'fabrication/triangulation': [],
}
