#include "tests/fuzz/json_mutation.h"

#include <nlohmann/json.hpp>

namespace nodescope::testing {
namespace {

using Json = nlohmann::ordered_json;

struct Place {
  Json* parent;
  Json::iterator value;
  std::string field;  ///< Its own name, or that of its list with "[]".
};

void listPlaces(Json& parent, const std::string& field, std::vector<Place>& places) {
  if (!parent.is_structured()) return;
  for (auto value = parent.begin(); value != parent.end(); ++value) {
    const std::string name = parent.is_object() ? value.key() : field + "[]";
    places.push_back({&parent, value, name});
    listPlaces(*value, name, places);
  }
}

template <class List>
const auto& anyOf(const List& list, std::mt19937& random) {
  return list[random() % list.size()];
}

Json numberNear(double number, std::mt19937& random) {
  constexpr std::array kExtremes{0.0, 1.0, -1.0, 2.0, 32.0, 0.001, 1e-40, 3600.0, 999999.0, -999999.0, 1e38};
  const double next = random() % 3 == 0 ? anyOf(kExtremes, random) : number + static_cast<double>(random() % 65) - 32;
  return std::abs(next) < 1e9 && next == std::round(next) ? Json(static_cast<int>(next)) : Json(next);
}

/// An object gets a field of the donor's, and anything else its value.
void takeFrom(const Json& donor, Json& value, std::mt19937& random) {
  if (!value.is_object() || !donor.is_object() || donor.empty()) {
    value = donor;
    return;
  }
  const auto field = std::next(donor.begin(), static_cast<std::ptrdiff_t>(random() % donor.size()));
  value[field.key()] = *field;
}

Json parse(ByteSpan bytes) {
  return Json::parse(asText(bytes), nullptr, false, true);
}

}  // namespace

bool isJson(ByteSpan bytes) {
  return Json::accept(asText(bytes), true);
}

Bytes mutateJson(ByteSpan bytes, ByteSpan other, std::mt19937& random) {
  Json root = parse(bytes);
  Json otherRoot = parse(other);
  std::vector<Place> places;
  std::vector<Place> donors;
  listPlaces(root, {}, places);
  listPlaces(otherRoot, {}, donors);
  if (places.empty() || donors.empty()) return {other.begin(), other.end()};

  const Place& place = anyOf(places, random);
  const auto choice = random() % 10;
  if (choice == 0) {
    place.parent->erase(place.value);
  } else if (choice == 1 && place.parent->is_array()) {
    place.parent->push_back(Json(*place.value));
  } else if (choice > 2 && place.value->is_number()) {
    *place.value = numberNear(place.value->get<double>(), random);
  } else if (choice > 2 && place.value->is_boolean()) {
    *place.value = !place.value->get<bool>();
  } else {
    const auto isUnlike = [&](const Place& donor) { return donor.field != place.field; };
    if (choice > 2 && !std::ranges::all_of(donors, isUnlike)) std::erase_if(donors, isUnlike);
    takeFrom(*anyOf(donors, random).value, *place.value, random);
  }
  const std::string text = root.dump(-1, ' ', false, Json::error_handler_t::replace);
  return {text.begin(), text.end()};
}

}  // namespace nodescope::testing
