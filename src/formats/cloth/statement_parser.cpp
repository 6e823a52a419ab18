#include "formats/cloth/statement_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cloth/error.hpp"
#include "core/source_text.hpp"
#include "formats/cloth/line_forms.hpp"
#include "formats/cloth/mesh_words.hpp"
#include "scene/attributes/packing.hpp"
#include "scene/attributes/value_kinds.hpp"
#include "scene/edits/checks.hpp"
#include "scene/scene_limits.hpp"

namespace cloth {
namespace {

/// The table's spelling of a name or a choice.
std::string_view usualSpelling(std::string_view word) {
  constexpr std::array<std::array<std::string_view, 2>, 7> kOtherSpellings{{{"colour", "Color"},
                                                                            {"vertices", "vertex"},
                                                                            {"gravity", "G"},
                                                                            {"none", "null"},
                                                                            {"rk4", "runga-kutta"},
                                                                            {"rungekutta", "runga-kutta"},
                                                                            {"rungakutta", "runga-kutta"}}};
  for (const auto& [other, usual] : kOtherSpellings) {
    if (sameWord(word, other)) return usual;
  }
  return word;
}

template <typename Row>
const Row* findByName(std::span<const Row> rows, std::string_view name) {
  const auto found = std::ranges::find_if(rows, [&](const Row& row) { return sameWord(row.name, name); });
  return found == rows.end() ? nullptr : &*found;
}

class StatementParser {
 public:
  StatementParser(LineReader& reader, AssetFinder& assets) : reader_(reader), assets_(assets) {}

  ParsedLine parse() && {
    const std::string_view name = startLine();
    if (name == "Cloth") {
      statement_.content = reader_.atEnd() ? ClothLine{} : ClothLine{count(kMaxSheets)};
    } else if (name == "At" || name == "Ramp") {
      statement_.content = event(name == "Ramp");
    } else {
      statement_.content = edit(name);
    }
    finish();
    return {std::move(statement_), std::move(warnings_)};
  }

 private:
  using Words = std::span<const std::string_view>;

  void finish() {
    try {
      reader_.finish();
    } catch (LineError& error) {
      if (error.wrongCount) error.message = fmt::format("too many values; write '{}'", usage());
      throw;
    }
    const auto* timed = std::get_if<Event>(&statement_.content);
    const Edit* line = timed ? &timed->edit : std::get_if<Edit>(&statement_.content);
    if (Fault fault = line ? faultOfEdit(*line) : Fault()) throw LineError{statement_.values[0], *fault};
    if (Fault fault = timed ? faultOfTiming(*timed) : Fault()) throw LineError{statement_.place, *fault};
  }

  /// Reads a name, and returns it as the tables spell it.
  std::string_view startLine() {
    statement_.place = reader_.place();
    const std::string_view typed = reader_.name();
    const std::string_view name = usualSpelling(typed);
    statement_.values[0] = reader_.place();
    if (const auto* form = findByName<LineForm>(kOtherLines, name)) return use(form);
    if (const auto* row = findByName(attributes(), name)) return use(row);
    if (const auto* form = findByName(shapeForms(), name)) return use(form);
    const bool binary = typed.find('\0') != std::string_view::npos;
    throw LineError{
        statement_.place,
        binary ? "this is not text, or is UTF-16 without a byte order mark; save it as UTF-8"
               : fmt::format("unknown attribute '{}'{}", printable(typed), didYouMean(typed, lineNames()))};
  }

  template <typename Form>
  std::string_view use(const Form* form) {
    form_ = form;
    return form->name;
  }

  std::string usage() const {
    return std::visit([](const auto* form) { return usageOf(*form); }, form_);
  }

  void needMore() {
    if (reader_.atEnd())
      throw LineError{reader_.place(), fmt::format("too few values; write '{}'", usage()), true};
  }

  double number(const Value& value) {
    needMore();
    const char* place = reader_.place();
    const double read = reader_.number();
    const std::string_view owner = std::visit([](const auto* form) { return form->name; }, form_);
    if (Fault fault = faultOfValue(owner, value, read)) throw LineError{place, *fault};
    if (value.kind == Value::Kind::Real) warnOfLeadingComma({place, reader_.position()});
    return read;
  }

  /// The comma of "0 ,5" is read as a separator, but may well be the start of 0,5.
  void warnOfLeadingComma(std::string_view digits) {
    const char* comma = digits.data() - 1;
    if (*comma != ',' || !std::ranges::all_of(digits, isDigit)) return;
    if (std::string_view(" \t\xA0,;([{").find(comma[-1]) == std::string_view::npos) return;
    warnings_.push_back({comma, fmt::format("',{0}' is read as {0}; if you mean 0.{0}, write the 0 in front",
                                            printable(digits))});
  }

  std::vector<double> numbers(std::span<const Value> list) {
    std::vector<double> read;
    read.reserve(list.size());
    for (const Value& value : list) read.push_back(number(value));
    return read;
  }

  int count(int limit) { return static_cast<int>(number(values::whole("k", 0, limit - 1, 0))); }
  double radius() { return number(values::nonNegative("r", "", 0, 0)); }
  int vertexIndex() {
    return static_cast<int>(number(values::whole("a vertex", -kMaxParticles, kMaxParticles, 0)));
  }
  glm::dvec2 gridPoint() { return {number({"u"}), number({"v"})}; }
  glm::dvec3 vector() { return {number({"x"}), number({"y"}), number({"z"})}; }

  /// `ends` are the words at which a group's name ends, if nothing else follows it. Else it is one word.
  ParticleSet selection(std::optional<Words> ends = {}) {
    needMore();
    statement_.values[0] = reader_.place();
    if (reader_.atWord()) return namedSelection(ends);
    const PercentRange u = reader_.percentRange();
    needMore();
    statement_.values[1] = reader_.place();
    const PercentRange v = reader_.percentRange();
    if (u.hasPercent() || v.hasPercent()) return PercentSelection{u, v};
    return Selection{u.on(0), v.on(0)};
  }

  ParticleSet namedSelection(std::optional<Words> ends) {
    const std::string_view typed = reader_.name();
    const LineForm* form = findByName<LineForm>(kSelectionForms, usualSpelling(typed));
    if (!form) throw unknownSelection(typed);
    const auto line = std::exchange(form_, form);
    ParticleSet set = BorderSelection{};
    if (!form->values.empty()) needMore();
    if (form->name == "vertex") set = VertexSelection{reader_.range()};
    if (form->name == "box") set = BoxSelection{vector(), vector()};
    if (form->name == "ball") set = BallSelection{vector(), radius()};
    if (form->name == "group") set = GroupSelection{ends ? reader_.path(*ends) : reader_.label()};
    form_ = line;
    return set;
  }

  static LineError unknownSelection(std::string_view typed) {
    std::vector<std::string_view> names;
    names.reserve(kSelectionForms.size());
    for (const LineForm& form : kSelectionForms) names.push_back(form.name);
    return {typed.data(), fmt::format("'{}' is not a number, nor {}{}", printable(typed),
                                      listOfChoices(names), didYouMean(typed, names))};
  }

  ParticleSet selectionBeforeTo() {
    constexpr std::array<std::string_view, 1> kTo{"to"};
    ParticleSet set = selection(kTo);
    needMore();
    if (!reader_.accept("to"))
      throw LineError{reader_.place(), fmt::format("expected 'to'; write '{}'", usage())};
    return set;
  }

  Attach attachment() { return {selectionBeforeTo(), count(kMaxObstacles)}; }

  Seam seam() {
    Seam read;
    read.own = selectionBeforeTo();
    const char* first = statement_.values[0];
    const char* second = reader_.place();
    if (reader_.accept("cloth")) read.otherSheet = count(kMaxSheets);
    read.other = selection(Words());
    statement_.values = {first, second};
    return read;
  }

  ShapeLine shapeLine() {
    constexpr std::array<std::string_view, 4> kOptions{"part", "scale", "rotate", "offset"};
    const char* place = reader_.place();
    ShapeAsset asset = file(kOptions, {}, [&](const std::string& path) { return assets_.shape(path); });
    for (std::string& warning : asset.warnings) warnings_.push_back({place, std::move(warning)});
    return withShapeOptions({asset.file}, kOptions);
  }

  ShapeLine patternLine() {
    constexpr std::array<std::string_view, 3> kOptions{"scale", "rotate", "offset"};
    const auto load = [&](const std::string& path) { return assets_.pattern(path); };
    return withShapeOptions({.file = {}, .pattern = file(kOptions, {}, load)}, kOptions);
  }

  ShapeLine withShapeOptions(ShapeLine read, Words options) {
    while (reader_.atWord()) {
      const std::string_view typed = reader_.name();
      if (sameWord(typed, "part") && !read.isPattern()) {
        needMore();
        read.part = reader_.path(options);
      } else if (sameWord(typed, "scale")) {
        read.scale = number(values::positive("s", "", 0, 0));
      } else if (sameWord(typed, "rotate")) {
        read.rotateDegrees = vector();
      } else if (sameWord(typed, "offset")) {
        read.offset = vector();
      } else {
        throw unknownOption(typed, options);
      }
    }
    return read;
  }

  Event event(bool ramp) {
    const Value time = values::nonNegative("the time", "s", 0, 0);
    Event timed;
    timed.time = number(time);
    if (ramp) timed.rampEnd = number(time);
    reader_.acceptColon();
    needMore();
    const std::string_view name = startLine();
    if (name == "Cloth" || name == "At" || name == "Ramp") {
      throw LineError{statement_.place, fmt::format("{} cannot follow At or Ramp", name)};
    }
    timed.edit = edit(name);
    return timed;
  }

  Edit edit(std::string_view name) {
    if (std::holds_alternative<const Attribute*>(form_)) return {setting(qualifiedRow(name))};
    if (const auto* form = std::get_if<const ShapeForm*>(&form_)) return {obstacle(**form)};
    if (name == "Place") return {Place{count(kMaxObstacles), vector()}};
    if (name == "Turn") return {Turn{count(kMaxObstacles), vector()}};
    if (name == "Remove") return {Remove{count(kMaxObstacles)}};
    if (name == "Shape") return {shapeLine()};
    if (name == "Pattern") return {patternLine()};
    if (name == "Sew") return {seam()};
    return {particleEdit(name)};
  }

  ParticleEdit particleEdit(std::string_view name) {
    if (name == "Punch") return Punch{gridPoint(), radius()};
    if (name == "Cut") return cut();
    if (name == "Attach") return attachment();
    const ParticleSet particles =
        selection(name == "Pos" || name == "Move" ? std::nullopt : std::optional(Words()));
    if (name == "Pos") return Pos{particles, vector()};
    if (name == "Stuck") return Stuck{particles};
    if (name == "Free") return Free{particles};
    if (name == "Hole") return Hole{particles};
    Move move{particles, vector(), {}};
    if (reader_.accept("to")) move.lastOffset = vector();
    return move;
  }

  ParticleEdit cut() {
    if (reader_.accept("edge")) {
      use(&kEdgeCutForm);
      return EdgeCut{vertexIndex(), vertexIndex()};
    }
    if (!reader_.accept("disc")) return Cut{gridPoint(), gridPoint()};
    use(&kDiscCutForm);
    return DiscCut{vector(), vector(), radius()};
  }

  const Attribute& qualifiedRow(std::string_view name) {
    const Attribute* plain = nullptr;
    std::vector<std::string_view> qualifiers;
    for (const Attribute& row : attributes()) {
      if (row.name != name) continue;
      if (row.qualifier.empty()) {
        plain = &row;
      } else if (reader_.accept(row.qualifier)) {
        return row;
      } else {
        qualifiers.push_back(row.qualifier);
      }
    }
    if (plain && (qualifiers.empty() || plain->syntax == Syntax::Image || !reader_.atWord())) return *plain;
    if (plain) qualifiers.emplace_back("a number");
    const std::string_view typed = reader_.token();
    throw LineError{typed.data(), fmt::format("expected {} after {}{}", listOfChoices(qualifiers), name,
                                              didYouMean(typed, qualifiers))};
  }

  Setting setting(const Attribute& row) {
    use(&row);
    statement_.values[0] = reader_.place();
    if (row.takesAuto() && reader_.accept("auto")) return {row.id, {}, true};
    if (row.syntax == Syntax::Image)
      return {row.id, {}, false, reader_.accept("none") ? ImageAsset{} : texture(row)};
    if (row.syntax == Syntax::Outline) {
      if (reader_.accept("none")) return {row.id, packed(Outline::Shape::Rectangle)};
      if (reader_.accept("disc")) return {row.id, packed(Outline::Shape::Disc)};
      return {row.id, packed(Outline::Shape::Image), false, outlineImage()};
    }
    return {row.id, settingNumbers(row)};
  }

  std::vector<double> settingNumbers(const Attribute& row) {
    const std::span<const Value> list = row.values;
    if (list.front().kind == Value::Kind::Choice) return {choice(row.name, list.front().choices)};
    if (list.front().kind == Value::Kind::Switch) {
      constexpr std::array<std::string_view, 2> kStates{"off", "on"};
      return {reader_.atEnd() && row.qualifier.empty() ? 1 : choice(row.name, kStates)};
    }
    if (row.id == AttributeId::Size || row.id == AttributeId::Dimensions) reader_.splitAtTimes();
    if (row.syntax == Syntax::Direction) {
      if (const std::optional<glm::dvec3> u = axis()) {
        needMore();
        const std::optional<glm::dvec3> v = axis();
        if (!v) throw LineError{reader_.place(), "expected an axis: x, y, z, -x, -y or -z"};
        return packed(std::tie(*u, *v));
      }
      if (reader_.atWord())
        throw LineError{reader_.place(), "expected an axis (x, y, z, -x, -y or -z) or a number"};
    }

    // The short forms end early, and the rest is filled in.
    const std::size_t needed = row.syntax == Syntax::Color                                      ? 3
                               : row.syntax == Syntax::Stripes || row.syntax == Syntax::Gravity ? 1
                                                                                                : list.size();
    std::vector<double> read = numbers(list.first(needed));
    if (!reader_.atEnd()) std::ranges::copy(numbers(list.subspan(needed)), std::back_inserter(read));
    if (row.syntax == Syntax::Gravity && read.size() == 1) return {0, 0 - read[0], 0};
    read.resize(list.size(), 1);
    return read;
  }

  std::optional<glm::dvec3> axis() {
    LineReader ahead = reader_;
    std::string word = lowerCase(inAscii(ahead.token()));
    const double sign = word.starts_with('-') ? -1 : 1;
    if (word.starts_with('-') || word.starts_with('+')) word.erase(0, 1);
    if (word != "x" && word != "y" && word != "z") return std::nullopt;
    reader_ = ahead;
    glm::dvec3 direction(0);
    direction[word[0] - 'x'] = sign;
    return direction;
  }

  double choice(std::string_view owner, Words names) {
    needMore();
    const std::string_view typed = reader_.token();
    std::string word = lowerCase(inAscii(typed));
    if (reader_.accept("kutta")) word += "kutta";
    std::erase_if(word, [](char c) { return c == '-' || c == '_'; });
    const auto found = std::ranges::find(names, usualSpelling(word));
    if (found != names.end()) return static_cast<double>(found - names.begin());
    throw LineError{typed.data(), fmt::format("{} takes {}, not '{}'{}", owner, listOfChoices(names),
                                              printable(typed), didYouMean(typed, names))};
  }

  /// Reads a path that ends with the line or at one of `options`, and loads it. `insteadOfPath` are the words
  /// that its start may be a slip for, if it leads nowhere.
  template <typename Load>
  std::invoke_result_t<Load, std::string> file(Words options, Words insteadOfPath, Load load) {
    needMore();
    const char* place = reader_.place();
    const std::string path = reader_.path(options);
    return loaded(path, place, options, insteadOfPath, [&] { return load(path); });
  }

  /// For a path that has just been read from `place`.
  template <typename Load>
  std::invoke_result_t<Load> loaded(const std::string& path, const char* place, Words options,
                                    Words insteadOfPath, Load load) {
    try {
      return load();
    } catch (const InputError& error) {
      if (assets_.exists(path)) throw LineError{place, error.what()};
      rejectWordsAfterFile({place, reader_.position()}, options);
      throw LineError{place, error.what() + didYouMean(path.substr(0, path.find(' ')), insteadOfPath)};
    }
  }

  /// A path may hold spaces, so a stray word after it is taken for a part of it. If a shorter path leads to a
  /// file, it is that word which is at fault.
  void rejectWordsAfterFile(std::string_view typed, Words options) {
    constexpr std::string_view kSeparators = " \t,;";
    constexpr std::size_t kLongestPath = 4096;
    for (std::size_t end = typed.find_first_of(kSeparators); end < kLongestPath;
         end = typed.find_first_of(kSeparators, end + 1)) {
      if (!assets_.exists(std::string(typed.substr(0, end)))) continue;
      const std::string_view stray = LineReader(typed.substr(end), Comma::Separates).name();
      if (!options.empty()) throw unknownOption(stray, options);
      throw LineError{stray.data(), fmt::format("unexpected '{}' after the file's name", printable(stray))};
    }
  }

  LineError unknownOption(std::string_view typed, Words options) const {
    const auto* line = std::get_if<const LineForm*>(&form_);
    const std::string owner = line ? fmt::format("a {}", (*line)->name) : "an obstacle";
    return {typed.data(), fmt::format("{} may end with {}, not '{}'{}", owner, listOfChoices(options),
                                      printable(typed), didYouMean(typed, options))};
  }

  ImageAsset texture(const Attribute& row) {
    constexpr std::array<std::string_view, 3> kWords{"none", "front", "back"};
    return file({}, Words(kWords).first(row.qualifier.empty() ? 3 : 1),
                [&](const std::string& path) { return assets_.texture(path); });
  }

  ImageAsset outlineImage() {
    constexpr std::array<std::string_view, 2> kShapes{"none", "disc"};
    return file({}, kShapes, [&](const std::string& path) { return assets_.image(path); });
  }

  Obstacle obstacle(const ShapeForm& form) {
    std::vector<std::string_view> words;
    for (const ObstacleOption& option : obstacleOptions()) words.push_back(option.name);
    Obstacle read;
    std::optional<MeshLine> mesh;
    if (form.values.empty()) {
      words.insert(words.end(), {kPlayForm.name, kCacheForm.name});
      mesh = meshLine(words);
    } else {
      read.shape = form.make(numbers(form.values));
    }
    while (reader_.atWord()) {
      const std::string_view typed = reader_.name();
      if (const ObstacleOption* option = findByName(obstacleOptions(), usualSpelling(typed))) {
        use(option);
        option->write(read, numbers(option->values));
      } else if (!mesh || !playbackWord(typed, *mesh)) {
        throw unknownOption(typed, words);
      }
    }
    if (mesh) read.shape = finishedMesh(*mesh);
    return read;
  }

  /// A `Mesh` line while it is being read.
  struct MeshLine {
    std::string path;
    const char* place;
    MeshAsset asset;
    std::optional<Playback> playback = {};
  };

  MeshLine meshLine(Words options) {
    needMore();
    const char* place = reader_.place();
    const std::string path = meshPath(reader_, assets_);
    return {path, place, loaded(path, place, options, {}, [&] { return assets_.mesh(path); })};
  }

  /// Returns whether the word is one that makes a mesh deform, and then reads what goes with it.
  bool playbackWord(std::string_view typed, MeshLine& mesh) {
    const std::string word = lowerCase(typed);
    if (std::ranges::count(kPlaybackWords, word) == 0) return false;
    if (word == kPlayForm.name || word == kCacheForm.name) {
      if (mesh.playback) throw LineError{typed.data(), "a Mesh takes only one play or cache"};
      word == kPlayForm.name ? startClip(mesh) : startCache(mesh);
      return true;
    }
    const bool isCache = mesh.playback && mesh.playback->isCache();
    if (!mesh.playback || word == (isCache ? "from" : "fps")) {
      throw LineError{typed.data(), fmt::format("'{}' is out of place; write '{}' or '{}'", word,
                                                usageOf(kPlayForm), usageOf(kCacheForm))};
    }
    use(isCache ? &kCacheForm : &kPlayForm);
    if (word == "from") mesh.playback->from = number(values::nonNegative("t", "s", 0, 0));
    if (word == "fps") mesh.playback->fps = number(values::positive("f", "1/s", 0, 0));
    if (word == "skip") mesh.playback->skip = number(values::nonNegative("s", "s", 0, 0));
    if (word == "loop") mesh.playback->loop = true;
    return true;
  }

  void startClip(MeshLine& mesh) {
    const char* place = reader_.place();
    const std::string clip = clipName(reader_);
    try {
      mesh.asset.mesh = assets_.playingMesh(mesh.path, clip);
    } catch (const InputError& error) {
      throw LineError{clip.empty() ? mesh.place : place, error.what()};
    }
    mesh.playback = *mesh.asset.mesh.playback;
  }

  void startCache(MeshLine& mesh) {
    constexpr std::array<std::string_view, 3> kOptions{"fps", "loop", "skip"};
    use(&kCacheForm);
    needMore();
    const char* place = reader_.place();
    const std::string path = longestPath(reader_, assets_);
    mesh.asset.mesh = loaded(path, place, kOptions, {}, [&] { return assets_.cachedMesh(mesh.path, path); });
    mesh.playback = *mesh.asset.mesh.playback;
  }

  Mesh finishedMesh(MeshLine& line) {
    for (std::string& warning : line.asset.warnings) warnings_.push_back({line.place, std::move(warning)});
    if (line.playback) {
      line.asset.mesh.playback = *line.playback;
    } else if (!line.asset.clipNotice.empty()) {
      warnings_.push_back({line.place, line.asset.clipNotice});
    }
    return line.asset.mesh;
  }

  LineReader& reader_;
  AssetFinder& assets_;
  Statement statement_;
  std::vector<LineError> warnings_;
  std::variant<const LineForm*, const Attribute*, const ShapeForm*, const ObstacleOption*> form_;
};

}  // namespace

ParsedLine parseStatement(LineReader& reader, AssetFinder& assets) {
  return StatementParser(reader, assets).parse();
}

}  // namespace cloth
