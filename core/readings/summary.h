#pragma once

#include "core/readings/columns.h"

#include <QVariant>

namespace llab {

/// A small table whose cells are text or doubles. NaN stands for no value.
struct Summary {
    std::vector<Column> columns;
    std::vector<QVariantList> rows;
};

} // namespace llab
