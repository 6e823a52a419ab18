cloth_tests(scene cloth_formats)
