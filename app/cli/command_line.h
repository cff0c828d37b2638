#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace nodescope {

enum class ExitStatus : std::uint8_t { Fine = 0, MapHasErrors = 1, WrongUsage = 2, FileProblem = 3 };

struct Streams {
  std::ostream& out;
  std::ostream& errors;
  bool showProgress = false;
};

/// All of nodescope-cli. The arguments are UTF-8, without the program's name.
ExitStatus runCommandLine(std::vector<std::string> arguments, const Streams& streams);

}  // namespace nodescope
