#pragma once

#include "core/model/form.h"
#include "core/model/overlay/overlay.h"
#include "core/systems/senses/cast.h"

namespace nodescope::senses {

/// What a form's list of types starts with.
inline constexpr std::string_view kTypesOfKind = "as its kind";

/// "combat+danger", as the tools take it.
std::string typesArgument(SoundTypes types);
/// The classes that can be added, the usual one first.
std::vector<std::string> listeningClasses(const GameProfile& profile);

/// One scenario being changed by a tool. Each step throws a usage error if it cannot be taken.
class Changer {
 public:
  using Step = void (Changer::*)();

  Changer(const Cast& cast, const Values& values) : cast_(cast), values_(values), scenario_(cast.scenario) {}

  Scenario take(Step step, const Progress& progress = {}) &&;
  /// The same, but it does not grow to the end of a changed path, which may be slow to find.
  Scenario sketch(Step step) &&;

  void drop();
  void editEvent();
  void use();
  void editUse();
  void extendPath();
  void editPoint();
  void addMonster();
  void setState();
  void move();
  void remove();
  void setSettings();

 private:
  Scenario finish();
  /// Whether a scenario has been saved with what this change makes.
  template <class Thing>
  bool isThere(const std::vector<Thing>& things) const;
  Item item(std::string_view id) const;
  double chosenTime() const;
  void setProperties(Source& source) const;
  void setProperties(PathPoint& point) const;
  void lastUntil(double time);
  void lastUntilEffectOf(const Use& use);
  MonsterEntry& entryOf(Item monster);
  std::vector<Source>::iterator eventOf(Item event);
  std::vector<PathPoint>::iterator pointOf(Item point);

  const Cast& cast_;
  const Values& values_;
  Scenario scenario_;
  bool pathGrew_ = false;
};

}  // namespace nodescope::senses
