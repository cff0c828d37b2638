#include <nodescope/nodescope.h>

#include <iostream>

int main(int count, char** arguments) try {
  const nodescope::api::Map map(count > 1 ? arguments[1] : "sample:sample.map");
  const nodescope::api::NodeGraph graph = map.buildGraph();
  std::cout << graph.nodes().size() << " nodes, " << graph.links().size() << " links\n";
  if (count > 2) graph.writeNod(arguments[2]);
} catch (const nodescope::api::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
