tests += {
  'compose/difficulty': probe,
  'compose/history': probe,
  'compose/outlines': probe,
  'compose/pins': probe,
  'compose/seeds': [],
}
