#pragma once

#include "core/systems/navmesh/checks/checks.h"
#include "core/systems/navmesh/fixing/proposal.h"

namespace nodescope::navmesh {

/// A mesh with what the checks and the bots make of it.
struct Tried {
  View view;
  Examination found;
  std::vector<Trip> secondCrowd;  ///< With another seed, so that no result is luck.
};

Tried tryMesh(const View& view, const Progress& progress);

/// Edits renumber and reshape areas, so a finding is known again by its code and its place.
bool isSameTrouble(const Finding& a, const Finding& b);

/// Why a proposal is no fix.
enum class Flaw : std::uint8_t { CutsOff, ProblemStays, NewProblem, BotsStick, FewerArrive };

struct Verdict {
  std::optional<Flaw> flaw;
  std::optional<Tried> after;  ///< If there is no flaw, or only new problems that further edits might fix.
  std::vector<Finding> fresh;  ///< Those problems.
};

/// Tests proposals for some findings of one mesh. The mesh and the progress must outlive it.
class Trial {
 public:
  Trial(const Tried& before, std::vector<Finding> problems, const Progress& progress);

  Verdict judge(const Proposal& proposal) const;
  /// "200 of 200 bots arrive instead of 192, no new problem"
  std::string gainOf(const Tried& after) const;

 private:
  bool cutsOff(const View& view) const;
  bool staysIn(std::span<const Finding> findings) const;
  std::vector<Finding> freshIn(std::span<const Finding> findings) const;
  bool passersGetBy(const Proposal& proposal) const;

  const Tried& before_;
  std::vector<Finding> problems_;
  const Progress& progress_;
  std::vector<bool> routes_;
};

/// Empty if no bot could be sent.
std::string describeArrivals(const Tried& before, const Tried& after);

}  // namespace nodescope::navmesh
