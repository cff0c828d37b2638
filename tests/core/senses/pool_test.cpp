#include "core/systems/senses/pool.h"

#include <gmock/gmock.h>

#include "core/systems/senses/player.h"

namespace nodescope::senses {
namespace {

using ::testing::ElementsAre;

Sound expiringAt(double time) {
  return {.types = kWorld, .expiry = time};
}

TEST(SoundPool, KeepsASlotForEachPlayerForEver) {
  Pool pool(3);
  EXPECT_TRUE(pool.sweep(1e9).none());
  EXPECT_THAT(pool.activeList(), ElementsAre(2, 1, 0));
  EXPECT_EQ(pool.freeList().front(), 3);
  EXPECT_EQ(pool.freeList().size(), 61U);
}

TEST(SoundPool, FreedSlotsComeBackInTheOrderThatTheSweepGives) {
  Pool pool;
  for (const double expiry : {1.0, 5.0, 1.0}) pool.insert(expiringAt(expiry));
  EXPECT_THAT(pool.activeList(), ElementsAre(3, 2, 1, 0));
  EXPECT_TRUE(pool.sweep(0.9).none());
  // From the head: 3 is freed first, so 1 ends up before it.
  EXPECT_EQ(pool.sweep(1).to_ulong(), 0b1010U);
  EXPECT_THAT(pool.activeList(), ElementsAre(2, 0));
  for (const Pool::Slot slot : {1, 3, 4}) EXPECT_EQ(pool.insert({}), slot);
}

TEST(SoundPool, DropsTheSixtyFourthEvent) {
  Pool pool;
  for (Pool::Slot slot = 1; slot < 64; ++slot) ASSERT_EQ(pool.insert({}), slot);
  EXPECT_EQ(pool.insert({}), Pool::kEnd);
  EXPECT_EQ(pool.activeList().size(), 64U);
}

class PlayerSlot : public ::testing::Test {
 protected:
  int after(const PlayerFrame& frame, double seconds = 0.01, bool silent = false) {
    noise_.update(frame, seconds, silent, slot_);
    return slot_.volume;
  }

  PlayerNoise noise_;
  Sound slot_;
};

TEST_F(PlayerSlot, TheBodyIsItsSpeedUpTo512AndAJumpAdds100) {
  EXPECT_EQ(after({.speed = 320}), 320);
  EXPECT_EQ(after({.speed = 320}), 320);
  EXPECT_EQ(after({.speed = 900}), 512);
  EXPECT_EQ(after({.speed = 900, .holdsJump = true}), 612);
  EXPECT_EQ(slot_.types, kPlayer);
}

TEST_F(PlayerSlot, InTheAirOnlyTheJumpCounts) {
  EXPECT_EQ(after({.speed = 320, .onGround = false}), 0);
  EXPECT_EQ(after({.speed = 320, .onGround = false, .holdsJump = true}), 100);
}

TEST_F(PlayerSlot, AWeaponTakesOverAndDecays) {
  EXPECT_EQ(after({.speed = 320, .shot = 200}), 320);
  EXPECT_EQ(slot_.types, kPlayer);
  EXPECT_EQ(after({.speed = 320, .shot = 600}, 0.1), 600);
  EXPECT_EQ(slot_.types, kPlayer | kCombat);
  for (int volume = 575; volume >= 325; volume -= 25) EXPECT_EQ(after({.speed = 320}, 0.1), volume);
  // It passes under the body's 320, and is silent for a frame.
  EXPECT_EQ(after({.speed = 320}, 0.1), 0);
  EXPECT_EQ(slot_.types, kPlayer);
  EXPECT_EQ(after({.speed = 320}, 0.1), 320);
}

TEST_F(PlayerSlot, DecayDependsOnTheFrameRate) {
  for (const auto& [rate, left] : {std::pair{50, 750}, std::pair{100, 700}, std::pair{500, 500}}) {
    after({.shot = 1000}, 1.0 / rate);
    for (int frame = 0; frame < rate; ++frame) after({}, 1.0 / rate);
    EXPECT_EQ(slot_.volume, left) << rate;
  }
}

TEST_F(PlayerSlot, TheCheatSilencesIt) {
  EXPECT_EQ(after({.speed = 320, .shot = 1000}, 0.01, true), 0);
}

TEST(PlayerScript, MovesActsAndWaits) {
  const PlayerScript script({{.at = {0, 0, 0}, .wait = 1},
                             {.at = {320, 0, 0}, .action = Action::LaunchGrenade},
                             {.at = {440, 0, 0}, .gait = Gait::Walk, .action = Action::Jump}});
  EXPECT_EQ(script.frame(0.49, 0.5).speed, 0);
  EXPECT_EQ(script.frame(1.49, 1.5).feet, Vec3(160, 0, 0));
  EXPECT_EQ(script.frame(1.99, 2).shot, 600);
  EXPECT_EQ(script.frame(2, 2.01).shot, 0);
  EXPECT_EQ(script.frame(2.19, 2.2).extraTypes, kDanger);
  EXPECT_EQ(script.frame(2.2, 2.21).extraTypes, 0);
  EXPECT_EQ(script.frame(2.5, 2.51).speed, 120);
  EXPECT_TRUE(script.frame(2.99, 3).holdsJump);
  EXPECT_FALSE(script.frame(3.3, 3.31).onGround);
  EXPECT_TRUE(script.frame(3.7, 3.71).onGround);
}

}  // namespace
}  // namespace nodescope::senses
