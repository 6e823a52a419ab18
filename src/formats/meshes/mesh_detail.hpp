#pragma once

namespace cloth {

/// How much of a mesh file is read. An obstacle needs no UVs and no groups, so no fault in those stops it.
enum class MeshDetail { Surface, Whole };

}  // namespace cloth
