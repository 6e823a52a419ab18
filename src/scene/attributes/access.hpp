// How the rows of the attribute table read and write a scene.
#pragma once

#include "scene/attributes.hpp"
#include "scene/attributes/packing.hpp"

namespace cloth::access {

struct Access {
  decltype(Attribute::read) read = nullptr;
  decltype(Attribute::write) write = nullptr;
  std::vector<AttributeId> parts = {};
  int firstOfPart = 0;
};

/// For a row that is plain fields. `Find` takes the world and the sheet, and returns std::tie of them.
template <typename Find>
Access fields(Find /*find*/) {
  return {
      [](const World& world, const Sheet& sheet) {
        return Setting{{}, packed(Find{}(world, sheet))};
      },
      [](World& world, Sheet& sheet, const Setting& line) { unpack(line.numbers, Find{}(world, sheet)); }};
}

inline Access shorthand(std::vector<AttributeId> parts, int firstOfPart = 0) {
  return {nullptr, nullptr, std::move(parts), firstOfPart};
}

// Rows that replace one another, may be automatic, or name a file. An axis is 0 for u or rising.
Access fabric();
Access distance();
Access dimensions();
Access outline();
Access mass();
Access density();
Access stretch(int axis);
Access nearSprings(int axis);
Access shear();
Access crossSprings(int axis);
Access thickness();
Access texture();
Access frontTexture();
Access backTexture();
Access step();
Access substeps();
Access background();
Access camera();
Access light();

}  // namespace cloth::access
