// Makes sure that nothing has passed through anything since the last search, whatever the contacts missed.
#pragma once

#include "physics/collision/narrowphase/narrowphase.hpp"
#include "physics/collision/response/contact_batches.hpp"
#include "physics/collision/response/tangles.hpp"

namespace cloth {

class FailSafe {
 public:
  /// A change to where a particle ends.
  struct Correction {
    int particle;
    Float4 change;
  };

  /// The paths start where nothing was crossed but the tangles. Returns false if pins or obstacles leave no
  /// way to keep it so. It looks only where a particle is flagged as a suspect, and clears those flags.
  bool run(const Search& search, Broadphase& broadphase, Narrowphase& narrowphase, const Tangles& tangles,
           std::span<std::uint8_t> suspects);

  std::span<const Correction> corrections() const { return corrections_; }

 private:
  void findCrossings(const Search& search, const Broadphase& broadphase, Narrowphase& narrowphase,
                     const Tangles& tangles);
  void watch(int particle, const Paths& paths);
  void push(const Search& search);
  void flagChanges(const Paths& paths, std::span<std::uint8_t> suspects);
  void flagClusters(const ClusterTree& tree, std::span<std::uint8_t> suspects);

  /// A particle that may be corrected, with its motion at first and as last searched.
  struct Watched {
    int particle;
    Float4 first;
    Float4 searched;
  };

  std::vector<Contact> found_;
  std::vector<Contact> contacts_;
  RunResults<Contact> solidRuns_;
  ContactBatches batches_;
  std::vector<Watched> watched_;
  std::vector<std::uint8_t> isWatched_;  ///< by slot
  std::vector<std::uint8_t> wanted_;     ///< by cluster
  std::vector<Correction> corrections_;
};

}  // namespace cloth
