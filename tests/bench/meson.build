bench = executable(
  'bench',
  'bench.c', 'command-line.c', 'peer.c', 'stopwatch.c', 'window.c',
  dependencies: driver,
)
alias_target('benchmarks', bench, cli, editor, schemas)
