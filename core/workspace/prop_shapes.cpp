#include "core/workspace/prop_shapes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/io/text.h"
#include "core/level/source/model_files.h"
#include "core/level/source/vpk.h"

namespace nodescope {
namespace {

/// For all of a map's props together, in the measure of `weightOf`.
constexpr std::size_t kMostPropWeight = 4'000'000;
constexpr std::size_t kMostPhyBytesOfMap = std::size_t{64} << 20;

/// About the number of faces. Large pieces count for more, since each edge's bevels are tried against each point.
std::size_t weightOf(const PropModel& model) {
  std::size_t weight = 0;
  for (const PropPiece& piece : model.pieces)
    weight += (piece.faces.size() + piece.points.size()) * (1 + piece.points.size() / 64);
  return weight;
}

/// In lower case, with forward slashes and without ".mdl". A map's names do not lead out of the places.
std::string modelStemOf(std::string_view name) {
  std::vector<std::string_view> parts;
  for (const std::string_view part : split(name, "/\\")) {
    if (part == ".." && !parts.empty()) parts.pop_back();
    if (part != "." && part != "..") parts.push_back(part);
  }
  std::string stem;
  for (const std::string_view part : parts) stem += (stem.empty() ? "" : "/") + lowerCase(part);
  if (stem.ends_with(".mdl")) stem.resize(stem.size() - 4);
  return stem;
}

/// Reads each model once. A VPK's directory is read when the search first gets that far.
class ModelLibrary {
 public:
  ModelLibrary(const SourceData& data, const FileRef& map, const ModelFolders& folders) {
    ModelPlaces found = findModelPlaces(map, folders, index_);
    problems_ = std::move(found.problems);
    if (data.pakfile.source && !index_.namesIn(data.pakfile).empty()) places_.push_back({data.pakfile, "the map"});
    for (const FileRef& place : found.places) {
      const bool isVpk = place.extension() == ".vpk" && index_.namesIn(place).empty();
      places_.push_back({place, isVpk ? displayText(place.name()) : place.describe(), isVpk});
    }
  }

  /// Null if neither of its files is found.
  std::shared_ptr<const PropModel> model(std::string_view name) {
    const auto [entry, isNew] = models_.try_emplace(modelStemOf(name));
    if (isNew) entry->second = load(entry->first);
    return entry->second;
  }

  bool isFull() const { return phyBytes_ > kMostPhyBytesOfMap; }
  std::vector<std::string> placesSearched() const {
    std::vector<std::string> titles(places_.size());
    std::ranges::transform(places_, titles.begin(), &Place::title);
    return titles;
  }
  const std::vector<std::string>& problems() const { return problems_; }

 private:
  struct Place {
    FileRef root;
    std::string title;
    bool isUnreadVpk = false;
    std::optional<Vpk> vpk;
  };
  struct FoundFile {
    Bytes start;
    std::string name;
  };

  void openVpk(Place& place) {
    static constexpr std::array<std::string_view, 2> kExtensions{"mdl", "phy"};
    place.isUnreadVpk = false;
    try {
      place.vpk.emplace(place.root, kExtensions);
    } catch (const InputError& failure) {
      problems_.push_back(failure.error().message());
    }
  }

  /// Throws InputError if the first that is found cannot be read.
  std::optional<FoundFile> readFirst(const std::string& path, std::size_t most) {
    for (Place& place : places_) {
      if (place.isUnreadVpk) openVpk(place);
      if (place.vpk) {
        if (place.vpk->has(path)) return FoundFile{place.vpk->read(path, most), place.vpk->describe(path)};
      } else if (const std::optional<FileRef> file = index_.find(place.root, path)) {
        return FoundFile{file->source->openForRanges(file->path).value()(0, most).value(), file->describe()};
      }
    }
    return std::nullopt;
  }

  std::shared_ptr<const PropModel> load(const std::string& stem) {
    PropModel model;
    const auto attempt = [&](const char* extension, std::size_t most, const auto& take) {
      try {
        const std::optional<FoundFile> file = readFirst(stem + extension, most);
        if (!file) return;
        model.file = file->name;
        take(*file);
      } catch (const InputError& failure) {
        model.problem = failure.error().message();
      }
    };
    attempt(".mdl", kMdlHeaderBytes, [&](const FoundFile& file) {
      const MdlHeader header = readMdlHeader(file.start, file.name);
      model.box = header.box;
      model.contents = header.contents;
    });
    attempt(".phy", kMostPhyBytes, [&](const FoundFile& file) {
      phyBytes_ += file.start.size();
      model.pieces = readPhy(file.start, file.name);
    });
    return model.file.empty() && model.problem.empty() ? nullptr : std::make_shared<const PropModel>(std::move(model));
  }

  FolderIndex index_;
  std::size_t phyBytes_ = 0;
  std::vector<Place> places_;
  std::vector<std::string> problems_;
  std::map<std::string, std::shared_ptr<const PropModel>> models_;
};

std::optional<std::string> tellOfUnknownShapes(std::span<const StaticProp> props, const ModelLibrary& library) {
  const auto count = [&](PropState state) {
    return static_cast<std::size_t>(std::ranges::count(props, state, stateOf));
  };
  const std::size_t unknown = count(PropState::Missing) + count(PropState::Unreadable);
  if (unknown == 0) return std::nullopt;
  std::set<std::string> missing;
  std::vector<std::string> problems = library.problems();
  std::set<std::string> seen;
  for (const StaticProp& prop : props) {
    if (stateOf(prop) == PropState::Missing) missing.insert(displayText(prop.model));
    if (stateOf(prop) == PropState::Unreadable && seen.insert(prop.found->problem).second)
      problems.push_back(prop.found->problem);
  }
  std::string note =
      fmt::format("The shape is unknown for {} of {}, so {} nothing here, and answers near {} are unsure.",
                  grouped(unknown), counted(props.size() - count(PropState::NotSolid), "solid prop"),
                  unknown == 1 ? "it blocks" : "they block", unknown == 1 ? "it" : "them");
  if (const std::size_t without = count(PropState::NoCollision))
    note += fmt::format(" Another {} no .phy, and no shape in the game either.",
                        without == 1 ? "has" : grouped(without) + " have");
  if (!missing.empty()) {
    const std::vector<std::string> places = library.placesSearched();
    note +=
        fmt::format(" Not found: {}. {} Add the game's folder under File > WAD and model folders, or with --models.",
                    listed({missing.begin(), missing.end()}, 2),
                    places.empty() ? "The map lies in no mod's folder." : fmt::format("Searched: {}.", listed(places)));
  }
  if (!problems.empty()) note += fmt::format(" Cannot be used: {}.", listed(problems, 2));
  return note;
}

}  // namespace

std::optional<std::string> attachPropShapes(Level& level, const FileRef& map, const ModelFolders& folders,
                                            const Progress& progress) {
  if (!level.source || std::ranges::none_of(level.source->staticProps, &StaticProp::isSolid)) return std::nullopt;
  const auto data = std::make_shared<SourceData>(*level.source);
  ModelLibrary library(*data, map, folders);
  const auto overLimit = std::make_shared<const PropModel>(
      PropModel{.problem = map.describe() + ": its props have more faces than can be held"});
  std::size_t weight = 0;
  for (std::size_t index = 0; index < data->staticProps.size(); ++index) {
    progress.report("Reading models", static_cast<float>(index) / static_cast<float>(data->staticProps.size()));
    StaticProp& prop = data->staticProps[index];
    if (!prop.isSolid()) continue;
    prop.found = weight > kMostPropWeight || library.isFull() ? overLimit : library.model(prop.model);
    if (prop.found) weight += weightOf(*prop.found);
  }
  level.source = data;
  return tellOfUnknownShapes(data->staticProps, library);
}

}  // namespace nodescope
