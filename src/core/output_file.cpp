#include "core/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "cloth/error.hpp"
#include "core/file_stream.hpp"

namespace cloth {
namespace {

std::filesystem::path resolvedPath(const std::filesystem::path& target, std::error_code& error) {
  return weakly_canonical(absolute(target, error), error);
}

/// C streams report through errno on every system. The file system's own codes need not be errno's.
std::error_code streamError() { return {errno, std::generic_category()}; }

}  // namespace

OutputFile::OutputFile(std::filesystem::path target) : target_(std::move(target)) {
  std::error_code error;
  destination_ = resolvedPath(target_, error);
  if (error) fail(error);
  const std::filesystem::file_status old = status(destination_, error);
  if (is_directory(old)) fail(make_error_code(std::errc::is_a_directory));
  if (exists(old) && !is_regular_file(old)) {
    throw SystemError(fmt::format("cannot write '{}': it is not a regular file", target_.string()));
  }
  if (exists(old) &&
      (old.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none) {
    // Renaming would replace a file that its owner protected.
    fail(make_error_code(std::errc::permission_denied));
  }

  temporary_ = destination_.parent_path() /
               fmt::format(".sim-{:08x}{}", std::random_device{}(), target_.extension().string());
  stream_ = createToWrite(temporary_);
  if (!stream_) fail(streamError());
  if (exists(old)) permissions(temporary_, old.permissions(), error);
}

OutputFile::~OutputFile() {
  if (stream_) std::fclose(stream_);
  std::error_code ignored;
  if (!temporary_.empty()) remove(temporary_, ignored);
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
    fail(streamError());
}

void OutputFile::overwrite(long offset, std::string_view bytes) {
  if (std::fseek(stream_, offset, SEEK_SET) != 0) fail(streamError());
  write(bytes);
  if (std::fseek(stream_, 0, SEEK_END) != 0) fail(streamError());
}

void OutputFile::flush() {
  if (std::fflush(stream_) != 0) fail(streamError());
}

void OutputFile::commit() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail(streamError());
  std::error_code error;
  rename(temporary_, destination_, error);
  if (error) fail(error);
  temporary_.clear();
}

void OutputFile::fail(std::error_code error) const {
  const std::string cause =
      error == std::errc::no_such_file_or_directory ? "its folder does not exist" : error.message();
  throw SystemError(fmt::format("cannot write '{}': {}", target_.string(), cause));
}

std::filesystem::path destinationOf(const std::filesystem::path& target) {
  std::error_code error;
  return resolvedPath(target, error);
}

void writeFile(const std::filesystem::path& target, std::string_view bytes) {
  OutputFile file(target);
  file.write(bytes);
  file.commit();
}

}  // namespace cloth
