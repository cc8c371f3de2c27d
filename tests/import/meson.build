subdir('fuzz')

tests += {
  'import/corpus': fuzz_targets,
  'import/kinds': files('texts.c'),
  'import/mzw': files('texts.c'),
  'import/pictures': probe,
  'import/refusals': files('texts.c'),
  'import/round-trip': files('texts.c'),
}
