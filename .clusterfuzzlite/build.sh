#!/usr/bin/env bash
# Builds every fuzz target into $OUT, with its seed corpus. Run it from the root of the project.
set -euo pipefail
build=${WORK:-$(mktemp -d)}/stonecheck-build

# The image links libc++, so fmt is compiled in; Highway's library has no C++ types in the calls that we make.
# shellcheck disable=SC2016
cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$CXXFLAGS" \
  -DSTONECHECK_FUZZ=ON -DSTONECHECK_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" -DSTONECHECK_FMT=fmt::fmt-header-only \
  -DSTONECHECK_TOOL=OFF -DSTONECHECK_TESTS=OFF -DCMAKE_BUILD_RPATH='$ORIGIN/lib'
cmake --build "$build" --target stonecheck-fuzz --parallel "$(nproc)"

mkdir -p "$OUT/lib"
ldd "$build/bin/stonecheck-fuzz" | awk '/libhwy/ { print $3 }' | xargs -r cp -L -t "$OUT/lib"

# One program holds all the targets, and chooses by its own name.
for target in $(STONECHECK_FUZZ_LIST=1 "$build/bin/stonecheck-fuzz"); do
  cp "$build/bin/stonecheck-fuzz" "$OUT/$target"
  seeds=fuzz/corpus/v1/$target
  [[ -d $seeds ]] || seeds=fuzz/corpus/v1/games
  zip --quiet --junk-paths "$OUT/${target}_seed_corpus.zip" "$seeds"/*
done
