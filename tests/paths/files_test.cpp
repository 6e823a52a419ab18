// What differs between systems in naming files. Unlike sim, this program leaves Windows' code page as it is,
// as one that uses the library may.
#include <gmock/gmock.h>

#include "cloth/error.hpp"
#include "core/input_file.hpp"
#include "core/output_file.hpp"
#include "core/user_folders.hpp"
#include "scratch_folder.hpp"

namespace cloth {
namespace {

TEST(Paths, AFileWithANameInThreeAlphabetsIsWrittenReplacedAndRead) {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / u8"Ткань" / u8"é 布.bin";
  create_directory(file.parent_path());
  writeFile(file, "old");
  const std::string bytes = "a\r\nb\n\x1A after the end of a DOS text";
  writeFile(file, bytes);
  EXPECT_EQ(readFile(file, 100), bytes);
  EXPECT_EQ(std::filesystem::directory_iterator(file.parent_path())->path(), file);
}

TEST(Paths, AFailedWriteGivesItsCause) {
  const ScratchFolder folder;
  const auto failsWith = [](const char* cause) {
    return ::testing::ThrowsMessage<SystemError>(testing::HasSubstr(cause));
  };
  EXPECT_THAT([&] { writeFile(folder / "absent/a", ""); }, failsWith("its folder does not exist"));
  EXPECT_THAT([&] { writeFile(folder.path(), ""); }, failsWith("Is a directory"));
}

TEST(Paths, TheUserHasAHomeAndAFolderForSettings) {
  EXPECT_TRUE(is_directory(homeFolder())) << homeFolder();
  EXPECT_TRUE(configFolder().is_absolute()) << configFolder();
}

}  // namespace
}  // namespace cloth
