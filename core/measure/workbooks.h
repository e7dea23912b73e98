#pragma once

#include "core/measure/sources.h"
#include "core/tables/archive.h"

/// A sheet's rows keep their numbers, as lines. Each function throws a `Fault`.
namespace llab {

std::vector<TableText> sheetsOfXlsx(Archive& archive, const Place& place);
std::vector<TableText> sheetsOfXls(const QByteArray& bytes, const Place& place);

} // namespace llab
