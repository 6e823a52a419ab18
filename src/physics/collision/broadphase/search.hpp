// What a search is asked to find.
#pragma once

#include "physics/collision/colliders/cloth_collider.hpp"
#include "physics/collision/colliders/collider_set.hpp"

namespace cloth {

/// How near each kind of part has to come, to be found.
struct Ranges {
  float pointToFace = 0;
  float edgeToEdge = 0;
  float pointToObstacle = 0;
  float faceToObstacle = 0;  ///< and edge to obstacle
};

/// The cloth and the obstacles on straight paths, over some seconds.
struct Search {
  enum class Goal {
    Contacts,   ///< parts that will come near touching
    Crossings,  ///< parts that have all but passed through each other
    Tangles,    ///< edges that pass through triangles where the paths start
  };

  const ClothCollider& cloth;
  ColliderSet& obstacles;
  Paths& paths;
  bool selfCollision = false;
  float friction = 0;  ///< of cloth on cloth
  Goal goal = Goal::Contacts;
  StepSpan span;
  float seconds = 0;
  float fall = 0;  ///< how far gravity may take a particle off its path

  float padding = 0;  ///< on the ranges between slow clusters, whose pairs are kept

  /// Whether a cluster that moves so far may well keep its pairs for the next search.
  bool isSlow(float motion) const { return motion < kSlowShareOfPadding * padding; }

  Ranges ranges(const Clearances& clear) const {
    if (goal == Goal::Tangles) return {};
    const float gap = clear.lastGap();
    if (goal == Goal::Crossings) return {gap, gap, gap, gap};
    const float point = kPointMargin * clear.spacing;
    const float edge = kEdgeMargin * clear.spacing;
    return {clear.thickness + point, kEdgeToEdge * clear.thickness + edge,
            clear.skin() + point + std::min(fall, clear.spacing), kFaceToObstacle * clear.thickness + edge};
  }
};

}  // namespace cloth
