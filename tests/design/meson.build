tests += {
  'design/undo-history': probe,
}
