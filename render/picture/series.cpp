#include "render/picture/series.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/io/file_source.h"
#include "core/base/io/text.h"
#include "render/picture/floors.h"

namespace nodescope {
namespace {

struct Chapter {
  StageSet stages;
  const char* suffix;
  const char* title;
  const char* caption;
};

constexpr std::array<Chapter, 6> kStory{{
    {1, "-1-initial", "Initial links", "Every two nodes that see each other"},
    {2, "-2-walk", "Passed the walk", "The links that at least one hull can travel"},
    {3, "-3-initial-walk", "Initial and walk", "What the walk removed, beside what it kept"},
    {4, "-4-inline", "Passed inline rejection", "The links with no nearer node in their way: the final graph"},
    {6, "-5-walk-inline", "Walk and inline", "What inline rejection removed, beside what it kept"},
    {7, "-6-all", "All three", "Each link shows how far it got"},
}};
constexpr int kSheetColumns = 2;

Page floorPage(Picture picture, std::size_t index) {
  const std::vector<HeightRange> floors = floorsOf(picture.system->overlay());
  const auto [low, high] = floors[index];
  const bool topmost = index + 1 == floors.size();
  std::string range = "All heights";
  if (!topmost) {
    picture.content.style.cutHeight = high;
    range = fmt::format("Up to z = {:.0f}", high);
  }
  if (index > 0) {
    picture.content.style.lowHeight = low;
    range = fmt::format("From z = {:.0f}", low) + (topmost ? "" : fmt::format(" to {:.0f}", high));
  }
  std::vector<PinnedCaption> here = picture.pinned;
  std::erase_if(here, [&](const PinnedCaption& each) {
    return each.place.z < floors[index].low || each.place.z > floors[index].high;
  });
  picture.pin(std::move(here));
  picture.title += fmt::format(", floor {} of {}", index + 1, floors.size());
  picture.caption = range + ". " + picture.caption;
  return {fmt::format("-floor-{}", index + 1), {std::move(picture)}};
}

/// The chapters are worded for it. Other systems' are named after their layers.
bool isNodeGraph(const Picture& picture) {
  return picture.system->overlay().layers.front().title == kStory.front().title;
}

std::string titleOf(const Picture& picture, const Chapter& chapter) {
  if (isNodeGraph(picture)) return chapter.title;
  std::string title;
  for (std::size_t stage = 0; stage < kStageCount; ++stage) {
    if ((chapter.stages >> stage & 1U) != 0)
      title += (title.empty() ? "" : " + ") + picture.system->overlay().layers[stage].title;
  }
  return title;
}

Picture chapterOf(Picture picture, const Chapter& chapter) {
  picture.content.filter.position = kEndOfPlayback;
  picture.content.filter.layers = (picture.content.filter.layers >> kStageCount << kStageCount) | chapter.stages;
  picture.content.filter.alone = kNoLayer;
  picture.content.highlights = {};
  picture.content.dimmed = false;
  picture.focusOn(std::vector(picture.focused));
  picture.pin(picture.pinned);
  picture.title += ": " + lowerCase(titleOf(picture, chapter));
  picture.caption = isNodeGraph(picture) ? chapter.caption : "";
  return picture;
}

Page storyPage(const Picture& picture, std::size_t index) {
  if (index > 0) return {kStory[index - 1].suffix, {chapterOf(picture, kStory[index - 1])}};
  Page sheet{.columns = kSheetColumns};
  for (const Chapter& chapter : kStory) {
    Picture& cell = sheet.cells.emplace_back(chapterOf(picture, chapter));
    cell.size = picture.size / kSheetColumns;
    cell.title = fmt::format("{}. {}", sheet.cells.size(), titleOf(picture, chapter));
    if (!picture.title.empty()) cell.title = picture.title + " · " + cell.title;
    cell.showsTitle = true;
    cell.legendHasLinksOnly = true;
  }
  return sheet;
}

Page framePage(Picture picture, std::size_t index, std::size_t count) {
  const std::vector<Stage>& stages = picture.system->stages();
  // Stages that change no link, such as the tables', would take most of the frames if they had their share.
  PlaybackPosition lastChange = 0;
  for (const StagedLine& line : picture.system->overlay().stagedLines) {
    for (const PlaybackPosition at : line.reached) lastChange = std::max(lastChange, at == kNever ? 0 : at);
  }
  const auto shown =
      std::ranges::count_if(stages, [&](const Stage& stage) { return lastChange == 0 || stage.first < lastChange; });
  PlaybackPosition position = kEndOfPlayback;
  if (index + 1 < count) {
    const double time = static_cast<double>(index + 1) / static_cast<double>(count) * static_cast<double>(shown);
    const Stage& stage = stages[static_cast<std::size_t>(time)];
    position = stage.first + 1 + static_cast<PlaybackPosition>((time - std::floor(time)) * stage.count);
  }
  picture.caption = picture.system->summary();
  const std::vector<Item> focused = picture.focused;
  picture.seek(position);
  // A film shows the graph growing, which a spotlight would grey out.
  picture.content.focus = nullptr;
  if (!focused.empty()) picture.focusOn(focused);
  return {fmt::format("-{:04}", index + 1), {std::move(picture)}};
}

}  // namespace

std::string whyNoSeries(const Picture& picture, SeriesKind kind) {
  if (kind == SeriesKind::Story && picture.system->overlay().stagedLines.empty()) {
    return "the story needs the stages of a rebuilt graph with links";
  }
  if ((kind == SeriesKind::Story || kind == SeriesKind::Frames) &&
      !isSameName(picture.presentation.colourMode, kFirstColourMode)) {
    return "the story and the frames show stages, so the links must be coloured by stage";
  }
  if (kind == SeriesKind::Frames && picture.system->stages().empty()) return "frames need a rebuild to play back";
  return {};
}

std::size_t pageCount(const Picture& picture, const Series& series) {
  switch (series.kind) {
    case SeriesKind::Floors:
      return floorsOf(picture.system->overlay()).size();
    case SeriesKind::Story:
      return 1 + kStory.size();
    case SeriesKind::Frames:
      return static_cast<std::size_t>(series.frames);
    case SeriesKind::Single:
      break;
  }
  return 1;
}

Page pageOf(const Picture& picture, const Series& series, std::size_t index) {
  switch (series.kind) {
    case SeriesKind::Floors:
      return floorPage(picture, index);
    case SeriesKind::Story:
      return storyPage(picture, index);
    case SeriesKind::Frames:
      return framePage(picture, index, pageCount(picture, series));
    case SeriesKind::Single:
      break;
  }
  return {"", {picture}};
}

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path) {
  const std::string extension = lowerCase(pathToUtf8(path.extension()));
  if (extension == ".png") return PictureFormat::Png;
  if (extension == ".svg") return PictureFormat::Svg;
  return std::nullopt;
}

std::filesystem::path withSuffix(const std::filesystem::path& path, std::string_view suffix) {
  return path.parent_path() / (path.stem() += suffix) += path.extension();
}

Result<std::vector<Saved>> writeSeries(PictureMaker& maker, const Picture& picture, const Series& series,
                                       const std::filesystem::path& path, const Progress& progress) {
  const auto failure = [&](const std::string& cause) {
    return Failure(Error{pathToUtf8(path), {}, "cannot be written: " + cause});
  };
  const auto format = pictureFormatOf(path);
  if (!format) return failure("a picture's name ends in .png or .svg");
  if (const std::string why = whyNoSeries(picture, series.kind); !why.empty()) return failure(why);
  std::vector<Saved> files;
  const std::size_t count = pageCount(picture, series);
  for (std::size_t index = 0; index < count; ++index) {
    progress.report("Drawing", static_cast<float>(index) / static_cast<float>(count));
    const Page page = pageOf(picture, series, index);
    const Result<Bytes> bytes = maker.encodeSheet(page.cells, page.columns, *format, progress);
    if (!bytes) return failure(bytes.error().cause);
    // If this fails, the saver says why.
    if (std::error_code ignored; series.kind != SeriesKind::Single)
      std::filesystem::create_directories(path.parent_path(), ignored);
    const Result<Saved> written = Saver().save(withSuffix(path, page.suffix),
                                               *format == PictureFormat::Png ? FileType::Png : FileType::Svg, *bytes);
    if (!written) return Failure(written.error());
    files.push_back(*written);
  }
  return files;
}

}  // namespace nodescope
