#include "engine/recording.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace cloth {
namespace {

/// Every checkpoint copies the open page, so it is small.
constexpr std::size_t kPageBytes = 4096;

enum class Mark : std::uint8_t { Time, Move, VertexMove, Place, Setting, Other };

template <typename... Values>
void pack(std::vector<std::byte>& bytes, const Values&... values) {
  static_assert((std::is_trivially_copyable_v<Values> && ...));
  for (const auto value : {std::as_bytes(std::span(&values, 1)).subspan(0)...})
    bytes.insert(bytes.end(), value.begin(), value.end());
}

template <typename Value>
Value unpack(std::span<const std::byte>& bytes) {
  Value value;
  std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
  bytes = bytes.subspan(sizeof value);
  return value;
}

/// False if the edit has no packed form.
bool packEdit(std::vector<std::byte>& bytes, const Edit& edit) {
  const auto* move = std::get_if<Move>(std::get_if<ParticleEdit>(&edit.change));
  const auto* setting = std::get_if<Setting>(&edit.change);
  const ParticleSet* moved = move != nullptr && !move->lastOffset ? &move->particles : nullptr;
  if (const auto* cells = std::get_if<Selection>(moved)) {
    pack(bytes, Mark::Move, *cells, move->offset);
  } else if (const auto* vertices = std::get_if<VertexSelection>(moved)) {
    pack(bytes, Mark::VertexMove, *vertices, move->offset);
  } else if (const auto* place = std::get_if<Place>(&edit.change)) {
    pack(bytes, Mark::Place, place->obstacle, place->offset);
  } else if (setting != nullptr && *setting == Setting(setting->attribute, setting->numbers)) {
    pack(bytes, Mark::Setting, setting->attribute, static_cast<std::uint8_t>(setting->numbers.size()));
    for (const double number : setting->numbers) pack(bytes, number);
  } else {
    return false;
  }
  pack(bytes, edit.sheet);
  return true;
}

Edit unpackEdit(Mark mark, std::span<const std::byte>& bytes) {
  Edit edit;
  if (mark == Mark::Move) {
    edit.change = ParticleEdit(Move{unpack<Selection>(bytes), unpack<glm::dvec3>(bytes), {}});
  } else if (mark == Mark::VertexMove) {
    edit.change = ParticleEdit(Move{unpack<VertexSelection>(bytes), unpack<glm::dvec3>(bytes), {}});
  } else if (mark == Mark::Place) {
    edit.change = Place{unpack<int>(bytes), unpack<glm::dvec3>(bytes)};
  } else {
    Setting setting(unpack<AttributeId>(bytes));
    setting.numbers.resize(unpack<std::uint8_t>(bytes));
    for (double& number : setting.numbers) number = unpack<double>(bytes);
    edit.change = std::move(setting);
  }
  edit.sheet = unpack<int>(bytes);
  return edit;
}

}  // namespace

struct Recording::FullPage {
  FullPage(Page contents, std::shared_ptr<const FullPage> before)
      : page(std::move(contents)), earlier(std::move(before)) {}
  // One at a time: letting each destroy the next would overflow the stack on a long recording.
  ~FullPage() {
    while (earlier && earlier.use_count() == 1) earlier = std::shared_ptr(std::move(earlier->earlier));
  }

  Page page;
  mutable std::shared_ptr<const FullPage> earlier;
};

void Recording::add(double time, const Edit& edit, std::size_t limit) {
  if (!whole_) return;
  if (time != std::exchange(lastTime_, time)) pack(open_.packed, Mark::Time, time);
  if (!packEdit(open_.packed, edit)) {
    pack(open_.packed, Mark::Other);
    open_.others.push_back(edit);
  }
  if (open_.bytes() >= kPageBytes) {
    fullBytes_ += open_.bytes() + sizeof(FullPage);
    full_ = std::make_shared<const FullPage>(open_, std::move(full_));  // a copy has no unused capacity
    open_.packed.clear();
    open_.others.clear();
  }
  enforce(limit);
}

void Recording::enforce(std::size_t limit) {
  if (fullBytes_ + open_.bytes() > limit) abandon();
}

void Recording::abandon() {
  *this = {};
  whole_ = false;
}

void Recording::appendTo(std::vector<Event>& events) const {
  std::vector<const Page*> pages{&open_};
  for (const FullPage* full = full_.get(); full != nullptr; full = full->earlier.get())
    pages.push_back(&full->page);
  std::ranges::reverse(pages);
  double time = 0;
  for (const Page* page : pages) {
    auto other = page->others.begin();
    for (std::span<const std::byte> bytes = page->packed; !bytes.empty();) {
      if (const auto mark = unpack<Mark>(bytes); mark == Mark::Time) {
        time = unpack<double>(bytes);
      } else {
        events.push_back({time, std::nullopt, mark == Mark::Other ? *other++ : unpackEdit(mark, bytes)});
      }
    }
  }
}

}  // namespace cloth
