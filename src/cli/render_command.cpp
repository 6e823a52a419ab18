#include <fmt/core.h>

#include "batch.hpp"
#include "film.hpp"
#include "headless_context.hpp"

namespace cloth {

ExitStatus renderCommand(const Arguments& arguments) {
  for (const std::filesystem::path& path : arguments.outputs) checkFilmPath(path);
  LoadedScene loaded = loadAndWarn(arguments.files.front(), arguments);
  const FilmOptions options{arguments.size, arguments.fps, std::nullopt, loaded.scene.timeline};
  Engine engine(std::move(loaded.scene));

  const HeadlessContext context;
  Exporters films;
  films.reserve(arguments.outputs.size());
  for (const std::filesystem::path& path : arguments.outputs)
    films.push_back(makeFilm(path, engine.frame(), options));
  const BatchResult result = runBatch(engine, arguments, [&](const StepReport&) {
    const Sample sample{engine.frame()};
    forEachOutput(films, [&](Exporter& film) { film.add(sample); });
    return allStand(films);
  });
  if (result.outputBegan) forEachOutput(films, &Exporter::finish);
  for (std::size_t i = 0; result.outputBegan && i < films.size(); ++i) {
    if (films[i]) fmt::print("wrote {}\n", arguments.outputs[i].string());
  }
  return allStand(films) ? result.status : ExitStatus::SystemFailed;
}

}  // namespace cloth
