#pragma once

#include "core/agents/journeys/journey.h"
#include "core/agents/journeys/live_world.h"

namespace nodescope {

/// Writes a journey down as it goes, and keeps its time.
class Recorder {
 public:
  explicit Recorder(Journey& journey) : journey_(journey) {}

  ThinkIndex now() const { return static_cast<ThinkIndex>(journey_.thinks.size()); }
  void note(Decision decision);
  void noteLook(Vec3 end, bool blocked);
  void endThink(Vec3 origin, const Route& route, const LiveWorld& world);

 private:
  Journey& journey_;
  Think think_;
  std::set<EntityId> doors_;
};

}  // namespace nodescope
