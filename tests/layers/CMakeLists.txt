cloth_tests(layers)
