own_values = files('own-values.c')

tests += {
  'compose/book': probe,
  'compose/book-changes': probe,
  'compose/book-images': own_values,
  'compose/book-pairs': probe + own_values,
  'compose/cancelling': probe,
  'compose/carrying': probe,
  'compose/cells': probe,
  'compose/designs': probe,
  'compose/difficulty': probe,
  'compose/figures': probe,
  'compose/markers': probe,
  'compose/outlines': probe,
  'compose/pairs': probe,
  'compose/pins': probe,
  'compose/questions': probe,
  'compose/saved-settings': own_values,
  'compose/seeds': [],
  'compose/smooth': probe,
  'compose/tasks': probe,
  'compose/threads': probe + (get_option('b_sanitize').contains('thread') ? files('glib-ordering.c') : []),
}
