#pragma once

#include "core/systems/sectors/system/view.h"

namespace nodescope::sectors {

class SectorSystem final : public NavigationSystem {
 public:
  explicit SectorSystem(View view) : view_(std::move(view)) {}

  const View& view() const { return view_; }

  std::string name() const override { return "Sectors"; }
  std::string summary() const override;
  const Overlay& overlay() const override;
  std::span<const PlacedModel> posedModels() const override;
  Bounds extent() const override;
  std::vector<std::string> hullNames() const override { return {}; }

  const std::vector<Stage>& stages() const override;
  EventFacts facts(EventIndex event) const override;
  std::string tell(EventIndex event) const override;
  Drawing highlight(EventIndex event) const override;
  std::optional<Answer> moment(PlaybackPosition position) const override;

  Answer inspect(Item item) const override;
  Answer limits() const override { return {}; }
  Answer overview() const override;
  std::vector<Finding> findings(const Progress& progress) const override;
  std::string reference(Item item) const override { return referenceTo(item); }
  Bounds boundsOf(Item item) const override { return view_.boundsOf(item); }
  std::optional<ItemKey> keyOf(Item item) const override;
  std::vector<Question> questions() const override;
  std::vector<std::string> notes() const override;

  std::vector<Tool> tools() const override;
  Result<SystemPtr> changed(const Change& change, const Progress& progress) const override;
  std::vector<bool> alreadyHolds(std::span<const Change> changes) const override;
  std::optional<Change> dragged(Item item, const Drag& drag) const override;
  void prepare(const Progress& progress) const override;

  std::optional<FileType> fileType() const override { return FileType::Sectors; }
  Result<Bytes> encode(const Progress& progress) const override;

 private:
  Result<Location> locateReference(std::string_view text) const override { return view_.locate(text); }
  KeyTable listKeys(KeyFamily family) const override { return view_.keys(family); }

  View view_;
  // Most commands, and all but the last of a project's changes, never need these.
  Lazy<std::vector<Stage>> stages_;
  Lazy<Overlay> overlay_;
  Lazy<std::vector<PlacedModel>> models_;
};

}  // namespace nodescope::sectors
