# To fuzz the readers of text (or, with "mzw", "mzb", "csv" or "picture" for "text", of those), from
# the top folder:
#
#   CC=clang meson setup _build-fuzz -Dfuzz=true -Db_sanitize=address,undefined -Db_lundef=false \
#     -Doptimization=1 -Ddebug=true -Dc_args=-fsanitize=fuzzer-no-link
#   ninja -C _build-fuzz tests/import/fuzz/fuzz-text && mkdir -p _build-fuzz/found-text
#   UBSAN_OPTIONS=halt_on_error=1 G_SLICE=always-malloc LSAN_OPTIONS=suppressions=tests/leaks.supp \
#     _build-fuzz/tests/import/fuzz/fuzz-text -max_total_time=600 -timeout=10 \
#     _build-fuzz/found-text tests/import/fuzz/corpus/text
#
# The test suite replays corpus/. Add any input that found a fault.
fuzz_targets = files('book-targets.c', 'targets.c')

if get_option('fuzz')
  foreach target : ['text', 'mzw', 'mzb', 'csv', 'picture']
    executable(
      'fuzz-' + target,
      'main.c',
      fuzz_targets,
      c_args: '-DFUZZ_TARGET=fuzz_' + target,
      link_args: '-fsanitize=fuzzer',
      dependencies: support,
    )
  endforeach
endif
