#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/math/vec.h"

namespace nodescope {

enum class ParameterKind : std::uint8_t {
  Node,        ///< Text that `NavigationSystem::locate` finds an item for.
  Entity,      ///< The same, for which a click on a door or a lift means that entity.
  Place,       ///< An item, or "x,y,z".
  Floor,       ///< A place, for which a click always gives a point.
  Choice,      ///< One of `choices`.
  Switch,      ///< "yes" or "no".
  Point,       ///< Always "x,y,z", even where the click is on an item.
  Points,      ///< Several, with ; between them.
  Number,      ///< From `least` to `most`.
  Text,        ///< Anything.
  OpenChoice,  ///< Text, for which a form offers `choices`.
  File,        ///< A path, for which a form offers the files with the endings in `choices`.
  Moment,      ///< A playback position. The window gives its own.
};

struct Parameter {
  std::string id;
  std::string title;
  ParameterKind kind = ParameterKind::Place;
  std::vector<std::string> choices;
  std::string initial;  ///< What a form starts with, if not nothing or the first choice.
  double least = 0;
  double most = 0;
  bool offered = true;   ///< Otherwise forms and lists leave it out.
  bool awaited = true;   ///< Of a place: a form gives no answer until it has one.
  bool several = false;  ///< Of a node: it may be a list, with ; between them.

  bool mayNameAnItem() const { return kind <= ParameterKind::Floor; }
};

Parameter numberParameter(std::string id, std::string title, double least, double most,
                          std::optional<double> initial = {});
Parameter switchParameter(std::string id, std::string title, bool initial = false);
Parameter unoffered(Parameter parameter);

/// Which panel offers a question.
enum class Topic : std::uint8_t { General, Routing };

/// What an operation is called and what it takes. The window's forms and the command line's checks come from it.
struct Form {
  std::string id;
  std::string title;
  std::string help;  ///< What to do, for an empty panel.
  std::vector<Parameter> parameters;
  bool followsCursor = false;  ///< Its first empty point is wherever the cursor is, until a click fixes it.
  bool offered = true;         ///< Otherwise only a command asks for it.
  Topic topic = Topic::General;
  /// Its initial values are those in force, and one that is not given stays as it is.
  bool showsState = false;

  /// In any letter case; null if there is none.
  const Parameter* parameter(std::string_view name) const;
};

/// Values by parameter id, as a user would type them.
using Arguments = std::map<std::string, std::string, std::less<>>;

/// Arguments that have been checked against a form. One that is empty counts as not given.
class Values {
 public:
  Values() = default;
  /// Names and choices may be in any letter case. Throws a usage error that lists what would do.
  Values(const Form& form, const Arguments& arguments);

  bool has(std::string_view id) const { return values_.contains(id); }
  /// Empty if it was not given. A choice is spelled as the form spells it.
  std::string text(std::string_view id) const;
  std::optional<double> number(std::string_view id) const { return get<double>(id); }
  std::optional<bool> flag(std::string_view id) const { return get<bool>(id); }
  /// The choice's place in the list, as an index or as the enumerator of that number.
  template <class Enum = std::size_t>
  std::optional<Enum> choice(std::string_view id) const {
    const std::optional<std::size_t> index = get<std::size_t>(id);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  /// Throws a usage error if it was not given.
  Vec3 point(std::string_view id) const;
  std::vector<Vec3> points(std::string_view id) const;

  const Arguments& arguments() const { return arguments_; }
  /// For a node or a place.
  void setText(const std::string& id, std::string text);

 private:
  using Value = std::variant<std::monostate, double, bool, std::size_t, std::vector<Vec3>>;

  static Value parse(const Parameter& parameter, std::string_view text);
  template <class T>
  std::optional<T> get(std::string_view id) const {
    const auto found = values_.find(id);
    return found == values_.end() ? std::nullopt : std::optional(std::get<T>(found->second));
  }

  Arguments arguments_;
  std::map<std::string, Value, std::less<>> values_;
};

/// Whether two names are the same but for letter case, and for _ or - in place of a space.
bool isSameName(std::string_view a, std::string_view b);

}  // namespace nodescope
