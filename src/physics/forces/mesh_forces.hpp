// The forces inside meshes, for the integrators that evaluate them. These are the plain statement of the
// model, which the kernels of `fast` are tested against.
#pragma once

#include "physics/model/model.hpp"

namespace cloth {

/// By slot. Only those of meshes are written.
struct MeshLoads {
  Field3 force;
  Field3 normal;  ///< as long as the particle's area
};

void findMeshForces(const Model& model, const Field3& position, const Field3& velocity, MeshLoads& loads);

/// How h times those forces responds to a change of the velocity that leads to `position` in h seconds.
/// Terms that could make it indefinite are left out.
void findMeshResponse(const Model& model, const Field3& position, float h, const Field3& change,
                      MeshLoads& loads);

double membraneEnergyOf(const MeshModel& model, const Field3& position);
double bendingEnergyOf(const MeshModel& model, const Field3& position);

}  // namespace cloth
