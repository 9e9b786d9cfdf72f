# The packages are those of the `build` group in scripts/packages.txt that the fuzz targets need.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    ninja-build libboost-dev libfmt-dev libhwy-dev nlohmann-json3-dev zip
COPY . $SRC/stonecheck
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/stonecheck
