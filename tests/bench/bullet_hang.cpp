#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <memory>

#include "hang.hpp"

namespace cloth::bench {
namespace {

constexpr int kPasses = 2;
constexpr int kYardstickSubsteps = 86;

/// Nodes and links alone, with no faces: rigid rows and columns, diagonals of 10 N/m, and skip-one links of
/// 0.1 N/m.
std::unique_ptr<btSoftBody> weaveSoftBody(btSoftBodyWorldInfo& info, int size, float h) {
  const float mass = 0.2F / float(size * size);
  std::vector<btVector3> places;
  for (int node = 0; node < size * size; ++node) {
    const int row = node / size;
    places.emplace_back(float(node % size) / float(size - 1), 0.0F, float(row) / float(size - 1));
  }
  std::vector<btScalar> masses(places.size(), mass);
  masses[0] = masses[size - 1] = 0;
  auto body = std::make_unique<btSoftBody>(&info, size * size, places.data(), masses.data());

  const auto material = [&](float stiffness) {
    btSoftBody::Material* made = body->appendMaterial();
    made->m_kLST = 1 - std::pow(1 - 2 / (2 + mass / (stiffness * h * h)), 1.0F / kPasses);
    return made;
  };
  btSoftBody::Material* rigid = body->m_materials[0];
  btSoftBody::Material* diagonal = material(10);
  btSoftBody::Material* skipping = material(0.1F);
  for (int node = 0; node < size * size; ++node) {
    const auto link = [&](int du, int dv, btSoftBody::Material* made) {
      const int u = node % size + du;
      if (u >= 0 && u < size && node / size + dv < size) body->appendLink(node, node + dv * size + du, made);
    };
    link(1, 0, rigid);
    link(0, 1, rigid);
    link(1, 1, diagonal);
    link(-1, 1, diagonal);
    link(2, 0, skipping);
    link(0, 2, skipping);
  }
  btSoftBodyHelpers::ReoptimizeLinkOrder(body.get());
  body->m_cfg.piterations = kPasses;
  body->m_cfg.citerations = 0;
  body->m_cfg.collisions = 0;
  return body;
}

}  // namespace

HangResult runBulletHang(int size, int substeps) {
  btSoftBodyRigidBodyCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher(&configuration);
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
  world.getWorldInfo().m_gravity = btVector3(0, -9.81F, 0);

  const float h = 1.0F / float(60 * substeps);
  const std::unique_ptr<btSoftBody> body = weaveSoftBody(world.getWorldInfo(), size, h);
  world.addSoftBody(body.get());

  HangResult result{0, double(substeps), {}};
  std::vector<glm::vec3> positions(body->m_nodes.size());
  for (int frame = 1; frame <= kHangFrames; ++frame) {
    const auto advance = [&] {
      for (int substep = 0; substep < substeps; ++substep) world.stepSimulation(h, 0);
    };
    result.milliseconds += cpuMillisecondsOf(advance) / kHangFrames;
    for (int node = 0; node < size * size; ++node) {
      const btVector3& place = body->m_nodes[node].m_x;
      positions[node] = {place.x(), place.y(), place.z()};
    }
    result.quality.observe(frame, linksOfGrid(size), positions);
  }
  world.removeSoftBody(body.get());
  return result;
}

HangResult runBulletYardstick() { return runBulletHang(128, kYardstickSubsteps); }

}  // namespace cloth::bench
