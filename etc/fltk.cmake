# Makes unoptimised builds of FLTK quick, for `make play` and the tests. Release builds are left as they are.
#
# FLTK has some 300 small files, and most of its build goes into reading the same headers for each. A unity build
# compiles them a dozen at a time. Which files clash depends on the release and the platform, so any other gets
# FLTK's usual build.

if(NOT (PROJECT_NAME STREQUAL "cfltk" AND PROJECT_VERSION STREQUAL "1.5.18" AND CMAKE_BUILD_TYPE STREQUAL "Debug"
        AND CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.19))
    return()
endif()

set(CMAKE_C_FLAGS_DEBUG "" CACHE STRING "No debugging information")
set(CMAKE_CXX_FLAGS_DEBUG "" CACHE STRING "No debugging information")
set(FLTK_BUILD_FORMS OFF CACHE BOOL "The Rust bindings do not link it")

function(build_in_batches target)
    # These define private names that others define too.
    set(clashing "_box\\.cxx|fl_(dnd_x|gleam|gtk|oxy|plastic)|Fl_(Input|Text_Display|Tile)\\.cxx"
        "Native_File_Chooser|PostScript_image")
    list(JOIN clashing "|" clashing)
    # These go over every pixel of a picture.
    set(hot "Fl_Image\\.cxx|Fl_Cairo_Graphics_Driver")

    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(path ${source} ABSOLUTE BASE_DIR ${folder})
        if(source MATCHES "${clashing}|${hot}")
            set_property(SOURCE ${path} TARGET_DIRECTORY ${target} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
        if(source MATCHES "${hot}")
            set_property(SOURCE ${path} TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS -O2)
        endif()
    endforeach()
endfunction()

# The target exists only once the whole project has been read.
cmake_language(DEFER CALL build_in_batches fltk)
