#pragma once

#include "core/model/form.h"

namespace nodescope {

/// The same question, offered in the Routing panel.
inline Form routingForm(Form form) {
  form.topic = Topic::Routing;
  return form;
}

}  // namespace nodescope
