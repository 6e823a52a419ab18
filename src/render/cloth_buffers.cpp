#include "cloth_buffers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace cloth {
namespace {

template <typename Range>
DrawRange appendIndices(std::vector<GLuint>& indices, const Range& items) {
  const auto bytes = std::as_bytes(std::span(items));
  const DrawRange range{indices.size(), bytes.size() / sizeof(GLuint)};
  indices.resize(range.first + range.count);
  if (!bytes.empty()) std::memcpy(&indices[range.first], bytes.data(), bytes.size());
  return range;
}

/// About a spacing, but no longer on a coarse grid than on a fine one.
double frayLength(const Sheet& sheet) {
  return sheet.finestSpacing() * std::min(0.9, std::max(sheet.size.x, sheet.size.y) / 60.0);
}

}  // namespace

ClothBuffers::ClothBuffers() {
  glBindVertexArray(particleArray_);
  bindAttribute(0, positionBuffer_, 3);
  bindAttribute(1, normalBuffer_, 3);
  bindAttribute(2, uvBuffer_, 2);
  bindAttribute(3, detailBuffer_, 1);
  glBindVertexArray(threadArray_);
  bindAttribute(0, threadBuffer_, 3, sizeof(ThreadVertex), offsetof(ThreadVertex, position));
  bindAttribute(1, threadBuffer_, 3, sizeof(ThreadVertex), offsetof(ThreadVertex, normal));
  bindAttribute(2, threadBuffer_, 2, sizeof(ThreadVertex), offsetof(ThreadVertex, uv));
  bindAttribute(3, threadBuffer_, 1, sizeof(ThreadVertex), offsetof(ThreadVertex, detail));
}

void ClothBuffers::update(const Frame& frame) {
  if (surface_.update(frame)) uploadIndices(frame);
  upload(positionBuffer_, surface_.positions());
  upload(normalBuffer_, surface_.normals());
  uploadDetails(frame);
  uploadFraying(frame);
}

void ClothBuffers::uploadIndices(const Frame& frame) {
  const Tessellation& mesh = surface_.tessellation();
  indices_.clear();
  ranges_.clear();
  linkRanges_.clear();
  for (const SheetTessellation& sheet : mesh.sheets) {
    const Grid& grid = frame.topology->grids[ranges_.size()];
    const auto place = [&](int i) { return std::ranges::lower_bound(mesh.existing, static_cast<GLuint>(i)); };
    SheetRanges& ranges = ranges_.emplace_back();
    ranges.triangles = appendIndices(indices_, sheet.triangles);
    ranges.strands = appendIndices(indices_, sheet.strands);
    ranges.loose = appendIndices(indices_, sheet.loose);
    ranges.particles =
        appendIndices(indices_, std::span(place(grid.first), place(grid.first + grid.count())));
  }
  upload(indexBuffer_, indices_, GL_DYNAMIC_DRAW);
  upload(uvBuffer_, mesh.uvs, GL_DYNAMIC_DRAW);
  ++indexUploads_;
}

void ClothBuffers::uploadDetails(const Frame& frame) {
  switch (frame.scene->world.shading) {
    case Shading::Fabric:
      computeFolds(frame, surface_.normals(), details_);
      break;
    case Shading::Strain:
      computeStrain(frame, details_);
      break;
    default:
      details_.resize(frame.positions.size());
  }
  upload(detailBuffer_, details_);
}

void ClothBuffers::uploadFraying(const Frame& frame) {
  threads_.clear();
  for (std::size_t sheet = 0; sheet < ranges_.size(); ++sheet) {
    const std::size_t first = threads_.size();
    const auto length = static_cast<float>(frayLength(frame.scene->sheets[sheet]));
    appendFraying(surface_, static_cast<int>(sheet), length, details_, threads_);
    ranges_[sheet].fraying = {first, threads_.size() - first};
  }
  upload(threadBuffer_, threads_);
}

void ClothBuffers::draw(GLenum mode, DrawRange range) const { draw(mode, indexBuffer_, range); }

void ClothBuffers::draw(GLenum mode, const GlBuffer& indices, DrawRange range) const {
  glBindVertexArray(particleArray_);
  drawIndexed(mode, indices, range);
}

void ClothBuffers::drawLinks(const Topology& topology, std::size_t sheet) {
  if (linkRanges_.empty()) {
    indices_.clear();
    for (const Grid& grid : topology.grids)
      linkRanges_.push_back(appendIndices(indices_, linkSegments(topology.links, grid)));
    upload(linkBuffer_, indices_, GL_DYNAMIC_DRAW);
  }
  draw(GL_LINES, linkBuffer_, linkRanges_[sheet]);
}

void ClothBuffers::drawFraying(std::size_t sheet) const {
  const DrawRange range = ranges_[sheet].fraying;
  if (range.count == 0) return;
  glBindVertexArray(threadArray_);
  glDrawArrays(GL_LINES, static_cast<GLint>(range.first), static_cast<GLsizei>(range.count));
}

}  // namespace cloth
