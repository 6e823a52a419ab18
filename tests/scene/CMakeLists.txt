cloth_tests(scene cloth_scene)
