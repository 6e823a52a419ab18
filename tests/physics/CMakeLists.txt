find_package(hwy REQUIRED)
cloth_tests(physics cloth_engine cloth_formats hwy::hwy)
