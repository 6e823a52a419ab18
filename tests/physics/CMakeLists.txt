find_package(hwy REQUIRED)
cloth_tests(physics cloth_physics hwy::hwy)
