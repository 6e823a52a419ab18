// Follows each page of the manual from top to bottom, in a folder of its own.
//   A ```cloth block is checked. If its first line is "# NAME.cloth", it is saved under that name.
//   In a ```sh block, the lines that use sim without a window are run, with long runs cut short. A line that
//   ends in "# status N" is run in full, and must end with that status.
// Needs Assimp, for the mannequin.
#include <regex>

#include "shell_fixture.hpp"

namespace cloth {
namespace {

/// Stands in front of sim on the path.
constexpr std::string_view kShortRuns = R"(#!/bin/bash
echo "$1" >> commands.log
[[ $1 == run || $1 == render ]] || exec "$REAL_SIM" "$@"
words=()
while (($#)); do
  case $1 in
    --frames | --skip | --size) shift ;;
    *) words+=("$1") ;;
  esac
  shift
done
[[ ${words[0]} == render ]] && words+=(--size 96x64)
exec "$REAL_SIM" "${words[@]}" --frames 2
)";

std::vector<std::string> manualPages() {
  std::vector<std::string> pages;
  const std::filesystem::path root = CLOTH_SOURCE_DIR;
  for (const std::filesystem::path& folder : {root, root / "docs"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.path().extension() == ".md")
        pages.push_back(entry.path().lexically_relative(root).generic_string());
    }
  }
  std::ranges::sort(pages);
  return pages;
}

std::string scriptOfCommands(const std::vector<std::string>& lines) {
  static const std::regex kHeadless(
      R"(^ *((sim|scripts/run) (run|render|check|examples)\b|parallel |tail |for .*; do$|done$|\w+=[^ ]*$|\w+=\())");
  static const std::regex kStatus("^sim(.*)# status ([0-9]+)$");
  std::string script;
  bool continued = false;
  for (std::string line : lines) {
    if (!continued && !std::regex_search(line, kHeadless)) continue;
    continued = line.ends_with('\\');
    if (line.starts_with("scripts/run")) line.replace(0, line.find(' '), "sim");
    script +=
        std::regex_replace(line, kStatus, "status=0; \"$$REAL_SIM\"$1 || status=$$?; [ $$status = $2 ]") +
        '\n';
  }
  // What is left of a loop around other commands.
  return script.find("sim") == std::string::npos && script.find("SIM") == std::string::npos ? "" : script;
}

std::string scriptOfScene(const std::vector<std::string>& lines) {
  const bool named = !lines.empty() && std::regex_match(lines[0], std::regex(R"(# \w+\.cloth)"));
  const std::string name = named ? lines[0].substr(2) : "unnamed.cloth";
  std::string script = "cat > " + name + " <<'END_OF_SCENE'\n";
  for (const std::string& line : lines) script += line + '\n';
  return script + "END_OF_SCENE\nsim run " + name + '\n';
}

std::string scriptOfPage(const std::string& page) {
  std::istringstream text(contentsOf(CLOTH_SOURCE_DIR "/" + page));
  std::string script;
  for (std::string fence; std::getline(text, fence);) {
    if (!fence.starts_with("```")) continue;
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line) && line != "```";) lines.push_back(line);
    if (fence == "```cloth") script += scriptOfScene(lines);
    if (fence == "```sh") script += scriptOfCommands(lines);
  }
  return script;
}

class Manual : public Shell {};

TEST_F(Manual, SlowItsScenesAndCommandsWork) {
  permissions(folder.write("bin/sim", kShortRuns), std::filesystem::perms::owner_all);
  for (const std::string& page : manualPages()) {
    const std::string script = scriptOfPage(page);
    EXPECT_EQ(
        sh("export REAL_SIM=$(command -v sim) PATH=$PWD/bin:$PATH PARALLEL_HOME=$PWD SLURM_ARRAY_TASK_ID=0\n"
           "cd \"$(mktemp -d page.XXXXXX)\"; set -ex\n" +
           script),
        0)
        << page << '\n'
        << err;
  }
  ASSERT_EQ(sh("cat page.*/commands.log | sort -u"), 0);
  EXPECT_EQ(out, "check\nexamples\nrender\nrun\n");
}

TEST_F(Manual, ItsLinksLeadSomewhere) {
  const std::regex link(R"(\]\(([^):#]+)[)#])");
  for (const std::string& page : manualPages()) {
    const std::filesystem::path file = CLOTH_SOURCE_DIR "/" + page;
    const std::string text = contentsOf(file);
    for (std::sregex_iterator match(text.begin(), text.end(), link); match != std::sregex_iterator();
         ++match) {
      EXPECT_TRUE(exists(file.parent_path() / match->str(1))) << page << " links to " << match->str(1);
    }
  }
}

TEST_F(Manual, NamesEveryFlagAndSoDoesTheManPage) {
  ASSERT_EQ(sh("for c in '' run render check; do sim $c --help; done | grep -oE -- '--[a-z-]+' | sort -u"),
            0);
  std::string manPage = contentsOf(CLOTH_SOURCE_DIR "/packaging/sim.1");
  std::erase(manPage, '\\');
  std::istringstream flags(out);
  for (std::string flag; flags >> flag;) {
    EXPECT_NE(contentsOf(CLOTH_SOURCE_DIR "/docs/command-line.md").find('`' + flag), std::string::npos)
        << flag;
    EXPECT_NE(manPage.find(flag), std::string::npos) << flag;
  }
}

}  // namespace
}  // namespace cloth
