#include "render/passes/cloth_buffers.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "render/passes/folds.hpp"

namespace cloth {
namespace {

/// Lays lists of indices end to end in a buffer, without first joining them in memory.
class IndexLists {
 public:
  /// The items must last until upload.
  template <typename Range>
  DrawRange add(const Range& items) {
    const auto bytes = std::as_bytes(std::span(items));
    if (!bytes.empty()) lists_.push_back(bytes);
    const DrawRange range{bytes_ / sizeof(GLuint), bytes.size() / sizeof(GLuint)};
    bytes_ += bytes.size();
    return range;
  }

  void upload(const GlBuffer& buffer) const {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    // A size that seldom changes lets the driver reuse the memory.
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(std::bit_ceil(bytes_)), nullptr,
                 GL_DYNAMIC_DRAW);
    GLintptr offset = 0;
    for (const std::span<const std::byte> list : lists_) {
      glBufferSubData(GL_COPY_WRITE_BUFFER, offset, std::ssize(list), list.data());
      offset += std::ssize(list);
    }
  }

 private:
  std::vector<std::span<const std::byte>> lists_;
  std::size_t bytes_ = 0;
};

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
  const Surface::Rebuilt rebuilt = surface_.update(frame);
  if (rebuilt != Surface::Rebuilt::Nothing) uploadIndices(frame);
  if (rebuilt == Surface::Rebuilt::Everything) upload(uvBuffer_, surface_.tessellation().uvs, GL_STATIC_DRAW);
  upload(positionBuffer_, surface_.positions());
  upload(normalBuffer_, surface_.normals());
  uploadDetails(frame);
  uploadFraying(frame);
}

void ClothBuffers::uploadIndices(const Frame& frame) {
  const Tessellation& mesh = surface_.tessellation();
  IndexLists indices;
  ranges_.clear();
  linkRanges_.clear();
  for (const SheetTessellation& sheet : mesh.sheets) {
    const Grid& grid = frame.topology->grids[ranges_.size()];
    const auto place = [&](int i) { return std::ranges::lower_bound(mesh.existing, static_cast<GLuint>(i)); };
    SheetRanges& ranges = ranges_.emplace_back();
    ranges.triangles = indices.add(sheet.triangles);
    ranges.strands = indices.add(sheet.strands);
    ranges.loose = indices.add(sheet.loose);
    ranges.particles = indices.add(std::span(place(grid.first), place(grid.first + grid.count())));
  }
  indices.upload(indexBuffer_);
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
    appendFraying(surface_, sheet, frame.scene->sheets[sheet], details_, threads_);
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
    std::vector<Segment> links;
    for (const Grid& grid : topology.grids) {
      const std::vector<Segment> own = linkSegments(topology.links, grid);
      linkRanges_.push_back({2 * links.size(), 2 * own.size()});
      links.insert(links.end(), own.begin(), own.end());
    }
    upload(linkBuffer_, links, GL_DYNAMIC_DRAW);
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
