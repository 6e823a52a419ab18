cmake_minimum_required(VERSION 3.22)
project(swing CXX)

find_package(cloth REQUIRED)
add_executable(swing swing.cpp)
target_link_libraries(swing PRIVATE cloth::cloth)
