#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cloth/error.hpp"
#include "formats/cloth/printer.hpp"
#include "formats/parser.hpp"
#include "scene/attributes.hpp"
#include "scratch_folder.hpp"

namespace cloth {

using testing::HasSubstr;
using testing::StartsWith;

inline void PrintTo(const Scene& scene, std::ostream* out) { *out << '\n' << printScene(scene); }

template <typename Action>
std::string inputErrorOf(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

inline std::string errorIn(std::string_view text, const std::filesystem::path& name = "flag.cloth") {
  return inputErrorOf([&] { readScene(text, name); });
}

inline std::string warningsIn(std::string_view text, const std::filesystem::path& name = "flag.cloth") {
  std::string all;
  for (const std::string& warning : readScene(text, name).warnings) all += warning + '\n';
  return all;
}

inline std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

inline constexpr std::string_view kTriangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

}  // namespace cloth
