#include "render/passes/cloth_buffers.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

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
    GLint64 capacity = 0;
    glGetBufferParameteri64v(GL_COPY_WRITE_BUFFER, GL_BUFFER_SIZE, &capacity);
    // A size that seldom changes lets the buffer keep its memory.
    if (const auto wanted = static_cast<GLsizeiptr>(std::bit_ceil(bytes_)); wanted != capacity)
      glBufferData(GL_COPY_WRITE_BUFFER, wanted, nullptr, GL_DYNAMIC_DRAW);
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
  const Surface::Changed changed = surface_.update(frame);
  if (changed != Surface::Changed::Nothing) uploadIndices();
  if (changed == Surface::Changed::Layout) {
    upload(uvBuffer_, frame.layout().uvs, GL_STATIC_DRAW);
    details_.assign(frame.positions.size(), 0);
    upload(detailBuffer_, details_);
    folds_.reset();
  }
  upload(positionBuffer_, surface_.positions());
  upload(normalBuffer_, surface_.normals());
  uploadDetails(frame);
  uploadFraying();
}

void ClothBuffers::uploadIndices() {
  IndexLists indices;
  ranges_.clear();
  edges_.ranges.clear();
  particles_.ranges.clear();
  for (const SheetTessellation& sheet : surface_.tessellation().sheets) {
    SheetRanges& ranges = ranges_.emplace_back();
    ranges.triangles = indices.add(sheet.triangles);
    ranges.strands = indices.add(sheet.strands);
    ranges.loose = indices.add(sheet.loose);
  }
  indices.upload(indexBuffer_);
  ++indexUploads_;
}

void ClothBuffers::uploadDetails(const Frame& frame) {
  switch (frame.scene->world.shading) {
    case Shading::Fabric:
      if (!folds_) folds_.emplace(frame.layout());
      folds_->measure(surface_, details_);
      break;
    case Shading::Strain:
      strain_.measure(frame, details_);
      break;
    default:
      return;  // the other shaders do not read them
  }
  upload(detailBuffer_, details_);
}

void ClothBuffers::uploadFraying() {
  threads_.clear();
  for (std::size_t sheet = 0; sheet < ranges_.size(); ++sheet) {
    const std::size_t first = threads_.size();
    appendFraying(surface_, sheet, details_, threads_);
    ranges_[sheet].fraying = {first, threads_.size() - first};
  }
  upload(threadBuffer_, threads_);
}

void ClothBuffers::draw(GLenum mode, DrawRange range) const { draw(mode, indexBuffer_, range); }

void ClothBuffers::draw(GLenum mode, const GlBuffer& indices, DrawRange range) const {
  glBindVertexArray(particleArray_);
  drawIndexed(mode, indices, range);
}

void ClothBuffers::drawEdges(std::size_t sheet) {
  if (edges_.ranges.empty()) {
    std::vector<Segment> lines;
    for (const std::vector<ClothEdge>& edges : *surface_.topology().edges) {
      edges_.ranges.push_back({2 * lines.size(), 2 * edges.size()});
      for (const ClothEdge& edge : edges) lines.push_back({edge.from, edge.to});
    }
    upload(edges_.buffer, lines, GL_DYNAMIC_DRAW);
  }
  draw(GL_LINES, edges_.buffer, edges_.ranges[sheet]);
}

void ClothBuffers::drawParticles(std::size_t sheet) {
  if (particles_.ranges.empty()) {
    const std::vector<int> particles = surface_.topology().particles();
    const auto countBefore = [&](int vertex) {
      return static_cast<std::size_t>(std::ranges::lower_bound(particles, vertex) - particles.begin());
    };
    for (const SheetLayout& each : surface_.layout().sheets) {
      const std::size_t first = countBefore(each.vertices.first);
      particles_.ranges.push_back({first, countBefore(each.vertices.end()) - first});
    }
    upload(particles_.buffer, particles, GL_DYNAMIC_DRAW);
  }
  draw(GL_POINTS, particles_.buffer, particles_.ranges[sheet]);
}

void ClothBuffers::drawFraying(std::size_t sheet) const {
  const DrawRange range = ranges_[sheet].fraying;
  if (range.count == 0) return;
  glBindVertexArray(threadArray_);
  glDrawArrays(GL_LINES, static_cast<GLint>(range.first), static_cast<GLsizei>(range.count));
}

}  // namespace cloth
