#pragma once

#include "render/picture/picture_maker.h"

namespace nodescope {

/// Loads the module that lies beside the program. There can be one maker at a time. Throws InputError.
std::unique_ptr<PictureMaker> loadPictureMaker(bool wantsDisplay);

}  // namespace nodescope
