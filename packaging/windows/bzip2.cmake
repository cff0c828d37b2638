# The CMakeLists.txt that scripts/build-mingw-libraries gives to bzip2, which comes with makefiles only.
cmake_minimum_required(VERSION 3.25)
project(bzip2 C)
add_library(bz2 STATIC blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
install(TARGETS bz2)
install(FILES bzlib.h TYPE INCLUDE)
