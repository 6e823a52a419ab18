cloth_tests(contact cloth_physics)
