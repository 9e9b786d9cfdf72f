#!/usr/bin/env bash
# build.sh, with the variables that the container would set.
# shellcheck source=cmake/tests/common.sh
source "$(dirname "$0")/common.sh"

copy_sources project
mkdir out
(cd project && CXX=clang++ CXXFLAGS="-O0 -fsanitize=address -DFLAGS_ARE_HONOURED" LIB_FUZZING_ENGINE=-fsanitize=fuzzer \
  OUT="$work/out" WORK="$work" bash .clusterfuzzlite/build.sh)
grep -q FLAGS_ARE_HONOURED stonecheck-build/build.ninja || fail "CXXFLAGS was ignored"

# Targets run on another machine, which has none of our libraries.
mv out elsewhere
expect 0 "$work/elsewhere/" bash -c 'ldd elsewhere/nim | grep hwy'
for target in $("$build_dir/bin/stonecheck" list targets | cut -d ' ' -f 1); do
  [[ -s elsewhere/${target}_seed_corpus.zip ]] || fail "$target has no seed corpus"
  expect 0 "Done 200 runs" "elsewhere/$target" -runs=200 -seed=1 -max_len=64
done
