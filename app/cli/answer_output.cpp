#include "app/cli/answer_output.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/io/text.h"

namespace nodescope {
namespace {

void printTable(const Table& table, Invocation& call) {
  std::vector<std::vector<std::string>> rows;
  for (const TableRow& row : table.rows) rows.push_back(row.cells);
  call.json()["tables"].push_back({{"title", table.title}, {"columns", table.columns}, {"rows", rows}});
  if (!table.columns.empty()) rows.insert(rows.begin(), table.columns);
  std::vector<std::size_t> widths;
  for (const auto& cells : rows) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column)
      widths[column] = std::max(widths[column], letterCount(cells[column]));
  }
  call.say("\n" + table.title);
  for (const auto& cells : rows) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      line += "  " + cells[column] + std::string(widths[column] - letterCount(cells[column]), ' ');
    }
    call.say(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

Json toJson(double number) {
  constexpr double kLargestWhole = 1e15;
  return std::abs(number) < kLargestWhole && number == std::floor(number) ? Json(static_cast<std::int64_t>(number))
                                                                          : Json(number);
}

Json toJson(Vec3 point) {
  return pointToJson(point);
}

Json toJson(Fact::Null /*null*/) {
  return nullptr;
}

Json toJson(Fact::EmptyObject /*empty*/) {
  return Json::object();
}

Json toJson(bool value) {
  return value;
}

Json toJson(const std::string& text) {
  return text;
}

template <class T>
Json toJson(const std::vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(toJson(value));
  return list;
}

void addFact(const Fact& fact, Json& json) {
  Json* place = &json;
  for (const std::string_view key : split(fact.name, ".")) {
    if (const auto index = parseInteger(key); index && (place->is_null() || place->is_array())) {
      place = &(*place)[static_cast<std::size_t>(*index)];
      continue;
    }
    if (!place->is_object()) *place = Json::object();
    place = &(*place)[std::string(key)];
  }
  *place = std::visit([](const auto& value) { return toJson(value); }, fact.value);
}

}  // namespace

void printAnswer(const Answer& answer, Invocation& call) {
  for (const Fact& fact : answer.facts) addFact(fact, call.json());
  call.json().update({{"message", answer.headline}, {"details", answer.notes}, {"tables", Json::array()}});
  call.say(answer.headline);
  if (!answer.cause.empty()) {
    call.json().update({{"why", answer.cause}, {"advice", answer.advice}});
    call.say(answer.advice.empty() ? answer.cause : answer.cause + "\nTry: " + answer.advice);
  }
  for (const std::string& warning : answer.warnings) call.note(warning);
  for (const std::string& note : answer.notes) call.say(note);
  for (const Table& table : answer.tables) printTable(table, call);
}

}  // namespace nodescope
