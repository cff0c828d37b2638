#include "tests/support/graph_file.h"

#include "core/nodegraph/builder.h"
#include "core/nodegraph/files/nod_file.h"

namespace nodescope::testing {

Bytes graphFileOf(const TextMap& map) {
  return encodeNod(buildGraph(*map.site(), BuildOptions()).graph);
}

}  // namespace nodescope::testing
