// All of src/ is on the include path, so the compiler would not notice an include that runs the wrong way.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

namespace cloth {
namespace {

namespace fs = std::filesystem;

const fs::path kRoot = CLOTH_SOURCE_DIR;

/// Both are paths from src/.
struct Include {
  std::string file;
  std::string header;
};

std::ostream& operator<<(std::ostream& out, const Include& include) {
  return out << include.file << " includes " << include.header;
}

/// All but those of the public headers, which any layer may use.
std::vector<Include> ownIncludes() {
  const std::string opening = "#include \"";
  std::vector<Include> includes;
  for (const fs::path& file : fs::recursive_directory_iterator(kRoot / "src")) {
    if (file.extension() != ".cpp" && file.extension() != ".hpp") continue;
    std::ifstream text(file);
    for (std::string line; std::getline(text, line);) {
      if (!line.starts_with(opening) || line.starts_with(opening + "cloth/")) continue;
      includes.push_back({file.lexically_relative(kRoot / "src").generic_string(),
                          line.substr(opening.size(), line.find('"', opening.size()) - opening.size())});
    }
  }
  return includes;
}

/// The words between the brackets of each call that begins so.
std::vector<std::string> cmakeArguments(const fs::path& folder, const std::string& call) {
  std::vector<std::string> arguments;
  std::ifstream text(folder / "CMakeLists.txt");
  for (std::string statement; std::getline(text, statement, ')');) {
    const std::size_t start = statement.find(call);
    if (start == std::string::npos) continue;
    std::istringstream words(statement.substr(start + call.size()));
    for (std::string word; words >> word;) arguments.push_back(word);
  }
  return arguments;
}

class Layers : public ::testing::Test {
 protected:
  void SetUp() override {
    ASSERT_GT(layers.size(), 5);
    ASSERT_GT(includes.size(), 100);
  }

  /// The place in the order, or -1. A layer inside another's folder comes after that one.
  int rankOf(const std::string& path) const {
    int rank = static_cast<int>(layers.size()) - 1;
    while (rank >= 0 && !path.starts_with(layers[rank] + "/")) --rank;
    return rank;
  }

  /// For each layer: itself, and the earlier ones that it links, directly or not.
  std::vector<std::set<int>> linkedLayers() const {
    std::vector<std::set<int>> linked;
    for (const std::string& layer : layers) {
      const std::vector<std::string> words = cmakeArguments(kRoot / "src" / layer, "target_link_libraries(");
      std::set<int> own{static_cast<int>(linked.size())};
      for (std::size_t earlier = 0; earlier < linked.size(); ++earlier) {
        if (std::ranges::count(words, "cloth_" + fs::path(layers[earlier]).filename().string()) > 0)
          own.insert(linked[earlier].begin(), linked[earlier].end());
      }
      linked.push_back(own);
    }
    return linked;
  }

  const std::vector<std::string> layers = cmakeArguments(kRoot, "foreach(layer ");
  const std::vector<Include> includes = ownIncludes();
};

TEST_F(Layers, EachIncludesOnlyEarlierOnesThatItLinks) {
  const std::vector<std::set<int>> linked = linkedLayers();
  for (const Include& include : includes) {
    ASSERT_GE(rankOf(include.file), 0) << include.file << " is in no layer";
    EXPECT_TRUE(linked[rankOf(include.file)].contains(rankOf(include.header))) << include;
  }
}

TEST_F(Layers, NoneAfterTheEngineSeesTheSolver) {
  for (const Include& include : includes) {
    const bool published = std::set<std::string>{"engine/engine.hpp", "engine/frame.hpp",
                                                 "engine/topology.hpp", "engine/layout.hpp"}
                               .contains(include.file);
    if (rankOf(include.file) <= rankOf("engine/") && !published) continue;
    if (include.header.ends_with("/step_report.hpp")) continue;
    EXPECT_FALSE(include.header.starts_with("physics/") || include.header.starts_with("engine/grid/"))
        << include;
  }
}

TEST_F(Layers, TheFoldersOfPhysicsHaveNoCycle) {
  const auto folderOf = [](const std::string& path) { return fs::path(path).parent_path().string(); };
  std::map<std::pair<std::string, std::string>, Include> uses;
  for (const Include& include : includes) {
    if (include.file.starts_with("physics/") && folderOf(include.file) != folderOf(include.header))
      uses.try_emplace({folderOf(include.file), folderOf(include.header)}, include);
  }
  // A use can be part of a cycle only if another leads to it and another on from it.
  for (std::size_t before = 0; before != uses.size();) {
    before = uses.size();
    std::set<std::string> users;
    std::set<std::string> used;
    for (const auto& [folders, include] : uses) {
      users.insert(folders.first);
      used.insert(folders.second);
    }
    std::erase_if(uses, [&](const auto& use) {
      return !used.contains(use.first.first) || !users.contains(use.first.second);
    });
  }
  for (const auto& [folders, include] : uses) ADD_FAILURE() << include;
}

}  // namespace
}  // namespace cloth
