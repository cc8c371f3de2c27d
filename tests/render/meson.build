picture = files('picture.c')

tests += {
  'render/ink': picture,
  'render/pages': picture,
  'render/true-outlines': picture,
}
