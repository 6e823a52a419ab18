cloth_tests(contact cloth_engine cloth_formats)
