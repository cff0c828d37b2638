#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command_line.h"
#include "tests/support/test_files.h"

namespace nodescope::testing {

struct Outcome {
  int status = 0;
  std::string out;
  std::string errors;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

inline Outcome runCommand(std::vector<std::string> arguments) {
  std::ostringstream out;
  std::ostringstream errors;
  const ExitStatus status = runCommandLine(std::move(arguments), {out, errors});
  return {static_cast<int>(status), out.str(), errors.str()};
}

inline std::string realPath(std::string_view relativePath) {
  return pathToUtf8(realMapsFolder() / relativePath);
}

}  // namespace nodescope::testing
