cloth_tests(examples cloth_physics)
