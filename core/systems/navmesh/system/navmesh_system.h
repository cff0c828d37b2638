#pragma once

#include "core/model/editing/mesh_editor.h"
#include "core/systems/navmesh/fixing/mesh_fixer.h"
#include "core/systems/navmesh/view/view.h"

namespace nodescope::navmesh {

/// A stored or a generated mesh, with its edits.
class NavMeshSystem final : public NavigationSystem, public MeshEditor {
 public:
  /// A generated mesh has the stored one beside it, which takes the edits that are meant for it.
  NavMeshSystem(View view, std::vector<std::string> notes, std::shared_ptr<const NavMeshSystem> stored);

  const View& view() const { return view_; }

  std::string name() const override { return "Bot mesh"; }
  std::string summary() const override;
  const Overlay& overlay() const override;
  Bounds extent() const override;
  std::vector<std::string> hullNames() const override { return {}; }

  const std::vector<Stage>& stages() const override { return stages_; }
  EventFacts facts(EventIndex event) const override;
  std::string tell(EventIndex event) const override;
  Drawing highlight(EventIndex event) const override;

  Answer inspect(Item item) const override;
  Answer limits() const override { return {}; }
  Answer overview() const override;
  std::vector<Finding> findings(const Progress& progress) const override;
  const FixFinder* fixFinder() const override { return &fixer_; }

  std::string reference(Item item) const override { return referenceOf(view_, item); }
  Bounds boundsOf(Item item) const override { return view_.boundsOf(item); }
  std::vector<Question> questions() const override;
  std::vector<std::string> notes() const override { return notes_; }

  std::vector<Tool> tools() const override;
  Result<SystemPtr> changed(const Change& change, const Progress& progress) const override;
  bool isSavedAs(const NavigationSystem& stored) const override;
  bool isIncomplete() const override;
  SystemPtr completed(const Progress& progress) const override;

  std::optional<FileType> fileType() const override;
  Result<Bytes> encode(const Progress& progress) const override;
  std::vector<SaveTarget> saveTargets() const override;
  std::string warningOnSaving() const override;

  const MeshEditor* meshEditor() const override { return this; }
  AreaFacts factsOfArea(Item area) const override;
  std::vector<std::string> attributeNames() const override;
  std::vector<std::string> placeNames() const override;
  std::array<Item, 2> endsOf(Item link) const override;
  std::uint32_t checksum() const override;

 private:
  Result<Location> locateReference(std::string_view text) const override { return view_.locate(text); }
  KeyTable listKeys(KeyFamily family) const override { return view_.keys(family); }

  SystemPtr with(View view) const;
  SystemPtr withStoredChanged(const Change& change, const Progress& progress) const;
  const View& analysedView(const Progress& progress) const;
  Answer compareMeshes(const Values& values, const Progress& progress) const;

  View view_;
  MeshFixer fixer_{*this, view_};
  std::vector<std::string> notes_;
  std::shared_ptr<const NavMeshSystem> stored_;
  std::vector<Stage> stages_;
  Lazy<Overlay> overlay_;
  Lazy<View> analysed_;
  /// Shared with the completed copy.
  std::shared_ptr<Lazy<std::vector<Finding>>> findings_ = std::make_shared<Lazy<std::vector<Finding>>>();
};

}  // namespace nodescope::navmesh
