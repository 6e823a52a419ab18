cloth_tests(viewer cloth_viewer)
