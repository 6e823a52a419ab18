cloth_tests(engine cloth_engine cloth_formats)
