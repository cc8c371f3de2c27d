pages = []
foreach name : [
  'algorithms', 'architecture', 'books', 'changelog', 'command-line', 'editor', 'formats',
  'importing', 'index', 'installing', 'lists', 'making', 'performance', 'printing', 'puzzles',
]
  pages += name + '.md'
endforeach

manual = custom_target(
  input: pages,
  output: 'manual',
  command: [find_program('../build-aux/make-manual'), '@OUTPUT@', '@INPUT@'],
  depend_files: 'manual.css',
  install: true,
  install_dir: get_option('datadir') / 'doc/mazewright',
)
