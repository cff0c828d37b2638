#pragma once

#include "core/model/answer.h"

class QWidget;

namespace nodescope {

QWidget* makePlotView(Plot plot);
QWidget* makeGridView(CellGrid grid);

}  // namespace nodescope
