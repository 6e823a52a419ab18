#include "viewer/run/curve.hpp"

#include <algorithm>

#include "scene/attributes.hpp"

namespace cloth {
namespace {

constexpr double kShortestRamp = 0.01;

}  // namespace

Curve::Curve(std::vector<Event> timeline, Setting start, int sheet, std::size_t number)
    : start_(std::move(start)),
      sheet_(attribute(start_.attribute).scope == Scope::Sheet ? sheet : Edit::kEverySheet),
      number_(number) {
  start_.automatic = false;
  for (Event& event : timeline) {
    const auto* setting = std::get_if<Setting>(&event.edit.change);
    const bool own = setting != nullptr && setting->attribute == start_.attribute && !setting->automatic &&
                     (sheet_ == Edit::kEverySheet || event.edit.sheet == sheet_);
    (own ? own_ : others_).push_back(std::move(event));
  }
  std::ranges::stable_sort(own_, {}, [](const Event& event) { return event.rampEnd.value_or(event.time); });
}

std::vector<glm::dvec2> Curve::keys() const {
  std::vector<glm::dvec2> keys(own_.size());
  for (std::size_t key = 0; key < own_.size(); ++key) keys[key] = {timeOf(key), valueOf(key)};
  return keys;
}

std::vector<glm::dvec2> Curve::graph() const {
  std::vector<glm::dvec2> corners{{0, start_.numbers[number_]}};
  for (std::size_t key = 0; key < own_.size(); ++key) {
    corners.push_back({std::max(own_[key].time, corners.back().x), corners.back().y});
    corners.emplace_back(timeOf(key), valueOf(key));
  }
  return corners;
}

void Curve::add(glm::dvec2 key) {
  std::size_t place = 0;
  while (place < own_.size() && timeOf(place) <= key.x) ++place;
  Setting setting = place > 0 ? std::get<Setting>(own_[place - 1].edit.change) : start_;
  setting.numbers[number_] = key.y;
  if (place < own_.size()) own_[place].time = std::max(own_[place].time, key.x);
  own_.insert(own_.begin() + static_cast<std::ptrdiff_t>(place), {key.x, std::nullopt, {setting, sheet_}});
  toggleRamp(place);
}

void Curve::move(std::size_t key, glm::dvec2 to) {
  Event& event = own_[key];
  const bool hasNext = key + 1 < own_.size();
  const double earliest = event.rampEnd ? event.time + kShortestRamp : timeBefore(key);
  const double time = std::max(earliest, hasNext ? std::min(to.x, timeOf(key + 1) - kShortestRamp) : to.x);
  if (hasNext && own_[key + 1].rampEnd && own_[key + 1].time <= std::max(timeOf(key), time) &&
      time < timeOf(key + 1)) {
    own_[key + 1].time = time;
  }
  (event.rampEnd ? *event.rampEnd : event.time) = time;
  std::get<Setting>(event.edit.change).numbers[number_] = to.y;
}

void Curve::remove(std::size_t key) {
  if (key + 1 < own_.size() && own_[key + 1].rampEnd && own_[key + 1].time == timeOf(key)) {
    own_[key + 1].time = timeBefore(key);
  }
  own_.erase(own_.begin() + static_cast<std::ptrdiff_t>(key));
}

void Curve::toggleRamp(std::size_t key) {
  Event& event = own_[key];
  const double end = timeOf(key);
  const bool ramps = !event.rampEnd && timeBefore(key) < end;
  event.time = ramps ? timeBefore(key) : end;
  event.rampEnd = ramps ? std::optional(end) : std::nullopt;
}

std::vector<Event> Curve::timeline() const {
  std::vector<Event> all = others_;
  all.insert(all.end(), own_.begin(), own_.end());
  std::ranges::stable_sort(all, {}, &Event::time);
  return all;
}

}  // namespace cloth
