#pragma once

#include "tests/support/text_map.h"

namespace nodescope::testing {

/// Entity 2 is a node on a post that no walker reaches. It is in line as seen from entity 3 in the west, which so
/// loses its link to entity 1 in the east.
inline TextMap corridorWithANodeInLine() {
  return TextMap()
      .room({{-512, -128, 0}, {512, 128, 256}})
      .box({{248, -36, 0}, {252, -34, 24}})
      .node({400, 0, 16})
      .node({250, -35, 40})
      .node({-400, 0, 16})
      .point("monster_zombie", {440, 0, 0});
}

/// A wall with a gap at its north end parts the scientist from his script, and no node leads through the gap.
inline TextMap errandRoundAWall() {
  return TextMap()
      .room({{-512, -512, 0}, {512, 1280, 128}})
      .box({{-16, -512, 0}, {16, 1120, 128}})
      .node({-256, -256, 16})
      .node({-256, 0, 16})
      .node({256, -256, 16})
      .node({256, 0, 16})
      .point("monster_scientist", {-320, -320, 0}, {{"targetname", "doc"}})
      .point("scripted_sequence", {320, -320, 0},
             {{"targetname", "errand"}, {"m_iszEntity", "doc"}, {"m_fMoveTo", "2"}});
}

}  // namespace nodescope::testing
