#include "physics/model/solver_memory.hpp"

#include <algorithm>

namespace cloth {

std::vector<const SolverMemory::Kind*>& SolverMemory::kinds() {
  static std::vector<const Kind*> all;
  return all;
}

SolverMemory::Kind::Kind(const char* typeName, Bytes ownBytes, Pass ownArchive) noexcept
    : name(typeName), bytes(ownBytes), archive(ownArchive) {
  kinds().push_back(this);
}

void SolverMemory::archive(Archive& archive) {
  entries_.resize(archive.exchange(entries_.size()));
  for (Entry& entry : entries_) {
    const std::string name = archive.exchange(std::string(archive.isReading() ? "" : entry.kind->name));
    const auto kind = std::ranges::find_if(kinds(), [&](const Kind* each) { return each->name == name; });
    if (kind == kinds().end()) throw InputError("the saved simulation is from another build");
    entry.kind = *kind;
    entry.kind->archive(entry.value, archive);
  }
}

}  // namespace cloth
