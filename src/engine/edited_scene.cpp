#include "engine/edited_scene.hpp"

namespace cloth {
namespace {

Scene withoutLines(const Scene& scene) {
  Scene parameters{scene.world, {}, scene.obstacles, {}};
  for (const Sheet& sheet : scene.sheets) parameters.sheets.push_back(sheet.parameters());
  return parameters;
}

}  // namespace

void EditedScene::apply(const Edit& edit) {
  if (!parameters_) parameters_ = withoutLines(*whole_);
  applyEdit(*parameters_, edit);
}

const std::shared_ptr<const Scene>& EditedScene::whole() {
  if (parameters_ && *parameters_ != withoutLines(*whole_)) {
    Scene scene = *parameters_;
    for (std::size_t i = 0; i < scene.sheets.size(); ++i) scene.sheets[i].setup = whole_->sheets[i].setup;
    scene.timeline = whole_->timeline;
    whole_ = std::make_shared<const Scene>(std::move(scene));
  }
  parameters_.reset();
  return whole_;
}

}  // namespace cloth
