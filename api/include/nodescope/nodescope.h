#pragma once

// All of Nodescope's installed interface. It needs C++17 and the standard library only.

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#if !defined(_WIN32)
#define NODESCOPE_API __attribute__((visibility("default")))
#elif defined(NODESCOPE_BUILDING_API)
#define NODESCOPE_API __declspec(dllexport)
#else
#define NODESCOPE_API __declspec(dllimport)
#endif

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4251 4275)  // Both sides use the same standard library.
#endif

namespace nodescope::api {

/// Thrown for a file that cannot be read or written, and for a build that the game would stop too. `what()` names the
/// file and the cause, in UTF-8.
class NODESCOPE_API Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class NodeKind : std::uint8_t { Land, Air, Water };

struct Node {
  std::array<float, 3> position{};  ///< In map units, as the .nod has it.
  NodeKind kind = NodeKind::Land;
};

/// One direction of a connection.
struct Link {
  std::size_t from = 0;  ///< An index into `nodes()`, as is `to`.
  std::size_t to = 0;
  float length = 0;  ///< Seen from above.
  bool smallHull = false;
  bool humanHull = false;
  bool largeHull = false;
  bool flyHull = false;
  bool crossesEntity = false;  ///< A door or another brush entity is in the way.
};

/// Half-Life's node graph of one map. It never changes, and copies share their data.
class NODESCOPE_API NodeGraph {
 public:
  /// In the order of the numbers that the game's console shows.
  const std::vector<Node>& nodes() const;
  const std::vector<Link>& links() const;
  /// Writes a version 16 .nod. A failure leaves an existing file as it was.
  void writeNod(const std::filesystem::path& file) const;

 private:
  friend class Map;
  struct Data;
  explicit NodeGraph(std::shared_ptr<const Data> data);
  std::shared_ptr<const Data> data_;
};

/// A GoldSrc map. It never changes, and copies share their data.
class NODESCOPE_API Map {
 public:
  /// Loads a .bsp, a .map, or a project with its edits; "sample:sample.map" is built in. `game` is a built-in
  /// profile's name or a profile's path, in UTF-8. Without it, the version of the map's stored graph decides, or else
  /// it is Half-Life.
  explicit Map(const std::filesystem::path& file, const std::string& game = {});

  /// What was odd about the map, in sentences.
  const std::vector<std::string>& warnings() const;
  /// Builds the graph as the game would, on all cores.
  NodeGraph buildGraph() const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

}  // namespace nodescope::api

#ifdef _MSC_VER
#pragma warning(pop)
#endif
