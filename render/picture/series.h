#pragma once

#include <filesystem>

#include "core/base/io/progress.h"
#include "core/base/io/saver.h"
#include "render/picture/picture_maker.h"

namespace nodescope {

enum class SeriesKind : std::uint8_t {
  Single,
  Floors,  ///< NAME-floor-1, from the lowest up.
  Story,   ///< The six sums of the stage layers as NAME-1-initial and so on, and a sheet of them as NAME.
  Frames,  ///< NAME-0001: the playback, with as many frames for each stage.
};

struct Series {
  static constexpr int kMostFrames = 9999;

  SeriesKind kind = SeriesKind::Single;
  int frames = 100;
};

/// One file of a series.
struct Page {
  std::string suffix;          ///< Goes between the chosen name and its extension.
  std::vector<Picture> cells;  ///< One, unless it is a sheet.
  int columns = 1;
};

/// Why a picture cannot be made into such a series; empty if it can.
std::string whyNoSeries(const Picture& picture, SeriesKind kind);
std::size_t pageCount(const Picture& picture, const Series& series);
/// A story's first page is its sheet.
Page pageOf(const Picture& picture, const Series& series, std::size_t index);

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path);
std::filesystem::path withSuffix(const std::filesystem::path& path, std::string_view suffix);

/// Writes each page, as the path's extension says, and returns the files. Throws Cancelled if asked to stop.
Result<std::vector<Saved>> writeSeries(PictureMaker& maker, const Picture& picture, const Series& series,
                                       const std::filesystem::path& path, const Progress& progress = {});

}  // namespace nodescope
