#pragma once

#include "core/document/Document.h"

#include <variant>

namespace defilade {

enum class ContourId : std::uint32_t { None };
enum class LabelId : std::uint32_t { None };

using Selection = std::variant<std::monostate, LineId, UnitId, StructureId, ShapeId, ContourId, LabelId>;

} // namespace defilade
