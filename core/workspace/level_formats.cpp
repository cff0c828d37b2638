#include "core/workspace/level_formats.h"

#include <algorithm>
#include <array>

#include "core/base/io/impostor.h"
#include "core/level/loaders/bsp_loader.h"
#include "core/level/loaders/map_source_loader.h"

namespace nodescope {
namespace {

struct LevelFile {
  const FileRef& file;
  ByteSpan bytes;
  const OpenOptions& options;
};

struct LevelReader {
  bool (*recognises)(const LevelFile& given);
  /// Throws InputError.
  Level (*read)(const LevelFile& given, const Progress& progress);
};

Level readAsSource(const LevelFile& given, const Progress& progress) {
  return loadMapSource(given.file, progress).value();
}

constexpr LevelReader kCompiledMapReader{
    [](const LevelFile& given) { return isCompiledMap(given.bytes); },
    [](const LevelFile& given, const Progress&) { return readCompiledMap(given.bytes, given.file); }};

// A source needs its usual name as well, because edits go back into it and the editor must find them.
constexpr LevelReader kMapTextReader{
    [](const LevelFile& given) { return given.file.extension() == ".map" && mayBeEntityText(given.bytes); },
    readAsSource};
constexpr LevelReader kEditorFileReader{
    [](const LevelFile& given) {
      // Its reader has better words for unknown text under an editor's name.
      const bool isUnknownText = !recognise(given.bytes) && mayBeEntityText(given.bytes);
      if (given.file.extension() == ".vmf") return recognise(given.bytes) == FileType::Vmf || isUnknownText;
      return isMapSource(given.file) && (recogniseEditorFile(given.bytes) || isUnknownText);
    },
    readAsSource};

// Meshes have no common mark, and their library reads them from the disk itself.
constexpr LevelReader kMeshReader{
    [](const LevelFile& given) {
      constexpr std::array kExtensions{".obj", ".gltf", ".glb", ".fbx"};
      return given.options.readMesh && !given.file.isPacked() &&
             std::ranges::count(kExtensions, given.file.extension()) > 0;
    },
    [](const LevelFile& given, const Progress&) { return given.options.readMesh(given.file).value(); }};

}  // namespace

Result<Level> loadLevel(const FileRef& file, const OpenOptions& options, const Progress& progress) {
  return catchErrors([&] {
    const Bytes bytes = file.read().value();
    const LevelFile given{file, bytes, options};
    for (const LevelReader& reader : {kCompiledMapReader, kMapTextReader, kEditorFileReader, kMeshReader}) {
      if (reader.recognises(given)) return reader.read(given, progress);
    }
    throw InputError(wrongKindOfFile(file, bytes, "a map"));
  });
}

}  // namespace nodescope
