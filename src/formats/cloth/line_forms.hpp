// How each line is written, for error messages and the reference manual.
#pragma once

#include <array>
#include <string>

#include "scene/attributes/obstacle_forms.hpp"

namespace cloth {

struct LineForm {
  std::string_view name;
  std::string_view values;
  std::string_view help;
  bool classic = false;
};

/// The lines that are neither in the attribute table nor obstacles.
inline constexpr std::array<LineForm, 17> kOtherLines{{
    {"Shape", "path [part NAME] [scale s] [rotate x y z] [offset x y z]",
     "The sheet is this mesh. Replaces the grid, and selects SI units as Fabric does."},
    {"Pattern", "path [scale s] [rotate x y z] [offset x y z]",
     "The sheet is this sewing pattern, which is sewn and put on. Otherwise like Shape."},
    {"Sew", "U V to [cloth k] U V",
     "Joins two runs of border, evenly by length, and pulls them together gently."},
    {"Stuck", "U V", "Pins the particles where they are.", true},
    {"Attach", "U V to k", "Pins that ride on the k-th obstacle, by its nearest surface point."},
    {"Free", "U V", "Unpins them. A moving pin keeps its velocity."},
    {"Move", "U V dx dy dz [to dx dy dz]",
     "Sets pins' offset from where they were pinned; with `to`, graded along the range."},
    {"Pos", "U V x y z", "Start position. Rest lengths stay those of the flat grid, or of the Shape.", true},
    {"Hole", "U V", "Disconnects the particles from their neighbours; they stay, loose.", true},
    {"Punch", "u v r", "A hole of radius r, in grid coordinates."},
    {"Cut", "u0 v0 u1 v1", "Breaks each link that the segment crosses, in grid coordinates."},
    {"Cloth", "[k]", "Starts a sheet, or returns to the k-th, counted from 0."},
    {"Place", "k dx dy dz", "Sets a further offset of the k-th obstacle, counted from 0."},
    {"Turn", "k x y z",
     "Sets a further rotation of the k-th obstacle about its own centre, in degrees as rotate has them."},
    {"Remove", "k", "Takes the k-th obstacle away. The others keep their numbers."},
    {"At", "t LINE", "Applies the line before the step whose start is nearest to time t."},
    {"Ramp", "t0 t1 LINE",
     "Moves the line's real numbers linearly, from what they are at t0 to these at t1."},
}};

/// What may stand wherever `U V` does.
inline constexpr std::array<LineForm, 5> kSelectionForms{{
    {"vertex", "I", "By index within the sheet. I is written like U."},
    {"box", "x0 y0 z0 x1 y1 z1", "Those inside the box with these opposite corners."},
    {"ball", "x y z r", "Those inside the ball."},
    {"group", "NAME", "Those of an OBJ group, object or material, or of a glTF node, mesh or material."},
    {"border", "", "Those on an open edge."},
}};

/// The forms of `Cut` that suit any kind of sheet.
inline constexpr LineForm kEdgeCutForm{"Cut", "edge i j", "Breaks the link between two vertices."};
inline constexpr LineForm kDiscCutForm{
    "Cut", "disc x y z nx ny nz r",
    "Breaks each link that passes, at the start, through the disc of this centre, normal and radius."};

/// What makes a Mesh deform.
inline constexpr LineForm kPlayForm{"play", "[CLIP] [from t] [loop] [skip s]",
                                    "Plays a clip of a Mesh's file, the first by default."};
inline constexpr LineForm kCacheForm{
    "cache", "path [fps f] [loop] [skip s]",
    "Takes a Mesh's vertices from a .pc2, one sample a step unless fps is given."};

/// "Near u ks kd".
std::string usageOf(const Attribute& row);
std::string usageOf(const ShapeForm& form);
std::string usageOf(const ObstacleOption& option);
std::string usageOf(const LineForm& form);

/// Every name that can start a line.
std::vector<std::string_view> lineNames();

}  // namespace cloth
