// cloth._core: the public library, for Python. cloth/_core.pyi has its types.
#include <pybind11/stl.h>

#include "arrays.hpp"
#include "shared_simulation.hpp"

namespace cloth::python {
namespace {

using namespace py::literals;
using Shared = SharedSimulation;
using Class = py::class_<Shared>;

/// A program may move pins for ever, so it keeps far less than C++ does: about 10,000 steps of two pins.
constexpr std::size_t kRecordingLimit = 1 << 20;

py::object fromTypes(const char* name) { return py::module_::import("cloth._types").attr(name); }

/// A message may quote bytes of a file that are no UTF-8.
py::str lenientText(std::string_view text, const char* errors = "replace") {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), errors));
}

void translateError(std::exception_ptr error) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (error) std::rethrow_exception(error);
  } catch (const InputError& cause) {
    PyErr_SetObject(fromTypes("InputError").ptr(), lenientText(cause.what()).ptr());
  } catch (const SystemError& cause) {
    PyErr_SetObject(PyExc_OSError, lenientText(cause.what()).ptr());
  }
}

std::filesystem::path pathOf(const py::object& path) {
  const auto name = py::module_::import("os").attr("fsencode")(path).cast<std::string>();
  if (name.find('\0') != std::string::npos) throw InputError("a path cannot hold a null character");
  return std::u8string(name.begin(), name.end());
}

template <typename Make>
std::unique_ptr<Shared> start(const Make& make) {
  Simulation simulation = withoutGil(make);
  simulation.setRecordingLimit(kRecordingLimit);
  return std::make_unique<Shared>(std::move(simulation));
}

std::unique_ptr<Shared> copyOf(Shared& self) {
  return std::make_unique<Shared>(self.use(std::mem_fn(&Simulation::copy)));
}

void stepOrRaise(const std::vector<Shared*>& simulations, std::int64_t steps) {
  const std::vector<std::size_t> blownUp = Shared::stepAll(simulations, steps);
  if (blownUp.empty()) return;
  const std::int64_t step = simulations[blownUp[0]]->use(std::mem_fn(&Simulation::stepCount)) + 1;
  const std::string which = simulations.size() == 1 ? "" : fmt::format(" of simulation {}", blownUp[0]);
  const py::object type = fromTypes("BlowUp");
  PyErr_SetObject(type.ptr(),
                  type(fmt::format("the cloth{} blew up in step {}", which, step), blownUp).ptr());
  throw py::error_already_set();
}

template <typename Getter>
auto arrayOf(Getter getter, const char* type) {
  return [=](Shared& self) { return toArray(self.use(std::mem_fn(getter)), type); };
}

std::vector<std::int64_t> indicesIn(const py::object& indices) {
  return Numbers<std::int64_t>(indices, "the indices").list();
}

std::vector<std::array<double, 3>> pointsIn(const py::object& points, const char* name) {
  return Numbers<double>(points, name).points();
}

void bindStarting(Class& type) {
  type.def_static(
      "load",
      [](const py::object& path) { return start([file = pathOf(path)] { return Simulation::load(file); }); },
      "path"_a, "Loads a scene's file. A bare name that is not on disk is looked for among the examples.");
  type.def_static(
      "parse", [](const std::string& text) { return start([&] { return Simulation::parse(text); }); },
      "text"_a, "Reads .cloth text, whose paths are relative to the working folder.");
  type.def_static(
      "from_mesh",
      [](const py::object& vertices, const py::object& faces, const std::string& text) {
        const auto places = pointsIn(vertices, "the vertices");
        const auto corners = Numbers<std::int64_t>(faces, "the faces").rows();
        return start([&] { return Simulation::fromMesh(places, corners, text); });
      },
      "vertices"_a, "faces"_a, "text"_a = "",
      "Makes cloth of (n, 3) vertices and (m, corners) faces, as if `text` ended with a Shape line.");

  type.def("__copy__", copyOf);
  type.def(
      "__deepcopy__", [](Shared& self, const py::object& /*memo*/) { return copyOf(self); }, "memo"_a);
  // Without this, pickle's two oldest protocols would abort the process.
  type.def("__reduce__", [](const py::object& self) {
    return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"),
                          py::make_tuple(py::type::of(self)), self.attr("__getstate__")());
  });
  type.def(py::pickle(
      [](Shared& self) { return py::bytes(self.useAtLength(std::mem_fn(&Simulation::serialize))); },
      [](const py::bytes& state) {
        const std::string_view bytes = state;
        return std::make_unique<Shared>(withoutGil([&] { return Simulation::deserialize(bytes); }));
      }));
}

void bindRunning(Class& type) {
  type.def(
      "step", [](Shared& self, std::int64_t n) { stepOrRaise({&self}, n); }, "n"_a = 1,
      "Advances by n times the scene's Time. Other threads run meanwhile, and Ctrl+C stops it between "
      "steps.\n\n"
      "Raises BlowUp, and stays at the last good frame, if the cloth blows up.");
  type.def(
      "apply",
      [](Shared& self, const std::string& line, std::optional<int> sheet) {
        self.useAtLength([&](Simulation& own) { sheet ? own.apply(line, *sheet) : own.apply(line); });
      },
      "line"_a, "sheet"_a = py::none(),
      "Applies a line such as 'Wind 1 0 0 5' now, to every sheet or to one.\n\n"
      "One that rebuilds the grid, such as 'Size 40 40', starts the scene again.");
  type.def(
      "reset", [](Shared& self) { self.useAtLength(std::mem_fn(&Simulation::reset)); },
      "Starts again, with the parameters and obstacles as they were edited, and the scene's own pins.");
  type.def(
      "checkpoint", [](Shared& self) { return self.use(std::mem_fn(&Simulation::checkpoint)); },
      "Returns the present moment, for restore().");
  type.def(
      "restore",
      [](Shared& self, const Simulation::Checkpoint& checkpoint) {
        self.use([&](Simulation& own) { own.restore(checkpoint); });
      },
      "checkpoint"_a, "Goes to a checkpoint. Running on from there repeats the same bits.");
  type.def(
      "recording",
      [](Shared& self) {
        return lenientText(self.useAtLength(std::mem_fn(&Simulation::recording)), "surrogateescape");
      },
      "Returns the scene and every edit since the last reset, as .cloth text that replays to the same "
      "bits.\n\n"
      "Raises InputError if the edits have outgrown their limit, or after set_state().");
  type.def(
      "set_recording_limit",
      [](Shared& self, std::size_t bytes) {
        self.use([&](Simulation& own) { own.setRecordingLimit(bytes); });
      },
      "bytes"_a, "Limits the memory in which edits are kept for recording(). It starts at 1 MiB.");
}

void bindParticles(Class& type) {
  type.def(
      "pin",
      [](Shared& self, const py::object& indices) {
        self.use([list = indicesIn(indices)](Simulation& own) { own.pin(list); });
      },
      "indices"_a, "Holds these particles where they are. A negative index counts from the end.");
  type.def(
      "move_pins",
      [](Shared& self, const py::object& indices, const py::object& positions) {
        self.use([list = indicesIn(indices), places = pointsIn(positions, "the positions")](Simulation& own) {
          own.movePins(list, places);
        });
      },
      "indices"_a, "positions"_a,
      "Sends pinned particles to these (n, 3) places. They travel during the next step.");
  type.def(
      "free",
      [](Shared& self, const py::object& indices) {
        self.use([list = indicesIn(indices)](Simulation& own) { own.free(list); });
      },
      "indices"_a, "Lets go of these particles.");
  type.def(
      "set_state",
      [](Shared& self, const py::object& positions, const py::object& velocities) {
        const auto places = pointsIn(positions, "the positions");
        const auto speeds =
            velocities.is_none() ? decltype(places)(places.size()) : pointsIn(velocities, "the velocities");
        if (speeds.empty() && !places.empty()) throw InputError("the velocities have no rows");
        self.use([&](Simulation& own) { own.setState(places, speeds); });
      },
      "positions"_a, "velocities"_a = py::none(),
      "Puts all particles elsewhere at once, with their pins. With no velocities they are at rest.");
}

void bindReading(Class& type) {
  type.def_property_readonly("positions", arrayOf(&Simulation::positions, "f4"),
                             "A new (n, 3) array of the particles' places.");
  type.def_property_readonly("velocities", arrayOf(&Simulation::velocities, "f4"),
                             "A new (n, 3) array of the particles' velocities.");
  type.def_property_readonly(
      "triangles", arrayOf(&Simulation::triangles, "i4"),
      "A new (m, 3) array of indices, anticlockwise from the front. They change when the cloth tears.");
  type.def_property_readonly("uvs", arrayOf(&Simulation::uvs, "f4"),
                             "A new (n, 2) array of texture coordinates, as in an OBJ file.");
  type.def_property_readonly(
      "pin_forces", arrayOf(&Simulation::pinForces, "f4"),
      "(n, 3): the newtons that the cloth exerted on each pin over the last step; zero where there is none.");
  type.def_property_readonly(
      "obstacle_forces", arrayOf(&Simulation::obstacleForces, "f4"),
      "(k, 3): the newtons that the cloth exerted on each obstacle over the last step.");
  type.def_property_readonly(
      "time", [](Shared& self) { return self.use(std::mem_fn(&Simulation::time)); },
      "Seconds since the start.");
  type.def_property_readonly(
      "step_count", [](Shared& self) { return self.use(std::mem_fn(&Simulation::stepCount)); },
      "Steps since the start.");
  type.def_property_readonly(
      "warnings",
      [](Shared& self) {
        py::list warnings;
        for (const std::string& warning : self.use(std::mem_fn(&Simulation::warnings)))
          warnings.append(lenientText(warning));
        return warnings;
      },
      "What loading had to warn about, each ready to print.");
}

void bindOutputs(Class& type) {
  type.def(
      "render",
      [](Shared& self, int width, int height, bool depth) {
        if (depth)
          return toArray(self.useAtLength([&](Simulation& own) { return own.renderDepth(width, height); }),
                         py::make_tuple(height, width), "f4");
        return toArray(self.useAtLength([&](Simulation& own) { return own.render(width, height); }),
                       py::make_tuple(height, width, 4), "u1");
      },
      "width"_a, "height"_a, "depth"_a = false,
      "Returns (height, width, 4) bytes of RGBA, top row first. That needs EGL, but no display.\n\n"
      "With `depth`, returns (height, width) metres ahead of the eye, and infinity where nothing is seen.");
  type.def(
      "camera",
      [](Shared& self, int width, int height) {
        const Simulation::Camera camera =
            self.use([&](Simulation& own) { return own.camera(width, height); });
        return fromTypes("Camera")(toArray(camera.extrinsics, py::make_tuple(4, 4), "f8"),
                                   toArray(camera.intrinsics, py::make_tuple(3, 3), "f8"));
      },
      "width"_a, "height"_a, "Returns the matrices with which render() takes pictures of this size.");
  type.def(
      "save",
      [](Shared& self, const py::object& path) {
        self.useAtLength([file = pathOf(path)](Simulation& own) { own.save(file); });
      },
      "path"_a, "Writes the present frame, as .obj or .cloth.");
}

void bindModule(py::module_& module) {
  importNumpy();
  py::register_local_exception_translator(translateError);
  py::class_<Simulation::Checkpoint>(module, "Checkpoint", "A moment of a run. It stays in this process.")
      .attr("__module__") = "cloth";
  Class type(module, "Simulation",
             "A running scene. Start one with load(), parse() or from_mesh().\n\n"
             "Bad input raises InputError and changes nothing. A copy or a pickle runs on to the same bits.");
  type.attr("__module__") = "cloth";
  for (const auto bind : {bindStarting, bindRunning, bindParticles, bindReading, bindOutputs}) bind(type);

  module.def(
      "step_all",
      [](const py::iterable& sims, std::int64_t n) {
        const py::tuple held(sims);  // another thread may empty the caller's list meanwhile
        std::vector<Shared*> simulations;
        for (const py::handle each : held) {
          if (!py::isinstance<Shared>(each)) throw py::type_error("step_all takes simulations alone");
          simulations.push_back(each.cast<Shared*>());
        }
        stepOrRaise(simulations, n);
      },
      "sims"_a, "n"_a = 1,
      "Steps many simulations n times, one to a core.\n\n"
      "If some blow up, the others still finish, and BlowUp then lists those that did not.");
  module.def(
      "set_threads",
      [](int count) {
        if (count < 0) throw InputError("the number of threads must be at least 0");
        if (callsWithoutGil > 0) throw InputError("another thread is using a simulation");
        Simulation::setThreads(count);
      },
      "count"_a, "Limits the threads of all simulations; 0 is all cores. It changes no result.");
}

}  // namespace
}  // namespace cloth::python

PYBIND11_MODULE(_core, module) { cloth::python::bindModule(module); }
