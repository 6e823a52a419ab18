#include "contact.hpp"

#include "solid_contact.hpp"

namespace cloth {

struct Contact::Parts {
  const Scene* scene = nullptr;
  std::vector<Collider> colliders;
  Tiles tiles;
  SolidContact solids;
};

Contact::Contact() : parts_(std::make_unique<Parts>()) {}
Contact::~Contact() = default;

bool Contact::beginStep(const Scene& scene, std::span<const ObstaclePose> from, const ContactCloth& cloth,
                        const Field3& /*velocity*/) {
  parts_->scene = &scene;
  parts_->colliders.clear();
  for (std::size_t index = 0; index < scene.obstacles.size(); ++index) {
    if (scene.obstacles[index].removed) continue;
    parts_->colliders.emplace_back(scene.obstacles[index], from[index], scene.world.timeStep, cloth.origin,
                                   scene.world.friction);
  }
  return !parts_->colliders.empty();
}

void Contact::resolve(const ContactCloth& cloth, const ContactSubstep& substep) {
  const ClothMotion motion{cloth.links,          cloth.inverseMass, cloth.position,
                           substep.displacement, substep.velocity,  substep.seconds};
  for (Collider& collider : parts_->colliders) collider.setSubstep(substep.begin, substep.end);
  parts_->tiles.lay(*parts_->scene, cloth);
  parts_->tiles.measureAll(motion);
  parts_->solids.resolve(motion, parts_->colliders, parts_->tiles);
}

}  // namespace cloth
