picture = files('picture.c')

tests += {
  'render/ink': picture,
  'render/pages': picture,
  'render/photo': picture,
  'render/true-outlines': picture,
}
