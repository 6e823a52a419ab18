cloth_tests(viewer cloth_viewer)
target_compile_definitions(viewer_tests PRIVATE CLOTH_HAS_ASSIMP=$<IF:$<BOOL:${CLOTH_ASSIMP}>,true,false>)
