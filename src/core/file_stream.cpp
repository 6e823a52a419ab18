#include "core/file_stream.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#endif

namespace cloth {

#ifdef _WIN32

std::FILE* openToRead(const std::filesystem::path& file) { return _wfopen(file.c_str(), L"rb"); }

// The older of the C runtimes has no mode "x".
std::FILE* createToWrite(const std::filesystem::path& file) {
  const int descriptor =
      _wopen(file.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

#else

std::FILE* openToRead(const std::filesystem::path& file) { return std::fopen(file.c_str(), "rb"); }
std::FILE* createToWrite(const std::filesystem::path& file) { return std::fopen(file.c_str(), "wbx"); }

#endif

}  // namespace cloth
