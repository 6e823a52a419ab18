cloth_tests(surface cloth_surface)
