#include <iostream>

#include "app/cli/command_line.h"
#include "app/process/process.h"

int main(int count, char** values) {
  using namespace nodescope;
  return process::withUtf8Terminal([&] {
    const Streams streams{std::cout, std::cerr, process::errorsGoToTerminal()};
    return static_cast<int>(runCommandLine(process::arguments(count, values), streams));
  });
}
