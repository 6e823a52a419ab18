// Loads a scene, runs it for a second in a breeze, and prints where its last corner is.
#include <cloth/simulation.hpp>
#include <iostream>

int main(int argc, char** argv) {
  try {
    cloth::Simulation simulation = cloth::Simulation::load(argc > 1 ? argv[1] : "hanging.cloth");
    simulation.apply("Wind 0 0 1 2");
    while (simulation.time() < 1) {
      if (!simulation.step()) return 3;
    }
    const auto [x, y, z] = simulation.positions().back();
    std::cout << "corner at " << x << ' ' << y << ' ' << z << '\n';
  } catch (const cloth::InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
