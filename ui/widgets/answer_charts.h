#pragma once

#include "core/system/answer.h"

class QWidget;

namespace nodescope {

QWidget* makePlotView(Plot plot);
QWidget* makeGridView(CellGrid grid);

}  // namespace nodescope
